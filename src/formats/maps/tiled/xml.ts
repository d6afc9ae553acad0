// Gives Tiled's XML the shape of its JSON, so that one reader serves both.
import type { Fields } from '../../fields.js';
import { elementsOf, readXml, type XmlElement } from '../../xml.js';

const LAYER_TYPES = new Map([
  ['layer', 'tilelayer'],
  ['group', 'group'],
  ['imagelayer', 'imagelayer'],
  ['objectgroup', 'objectgroup'],
]);

/** A .tmx, .tsx or .tx file. */
export const parseTiledXml = (text: string): Fields => readXml(text, fileOf);

function fileOf(root: XmlElement): Fields {
  if (root.name === 'tileset') return { ...tilesetOf(root), type: 'tileset' };
  const tilesets = childrenOf(root, 'tileset').map(tilesetOf);
  if (root.name === 'template') return { type: root.name, tileset: tilesets[0], object: objectsOf(root)[0] };
  return { ...ownFields(root), type: root.name, tilesets, layers: layersOf(root) };
}

const childrenOf = (parent: XmlElement, name: string): XmlElement[] =>
  elementsOf(parent).filter((child) => child.name === name);

const childOf = (parent: XmlElement, name: string): XmlElement | undefined => childrenOf(parent, name).at(0);

/** An element's attributes, with its properties and its image. */
function ownFields(element: XmlElement): Fields {
  const fields: Record<string, unknown> = { ...element.attributes, properties: propertiesOf(element) };
  const image = childOf(element, 'image');
  if (!image) return fields;
  // JSON has no embedded images, so "imagedata" is a field of our own.
  const imagedata = childOf(image, 'data')?.text;
  return { ...fields, image: image.attributes.source, imagedata, transparentcolor: image.attributes.trans };
}

function propertiesOf(owner: XmlElement): Fields[] | undefined {
  const list = childOf(owner, 'properties');
  return list && childrenOf(list, 'property').map(propertyOf);
}

/** Text of several lines is written as content, and so are the members of a class. */
function propertyOf(property: XmlElement): Fields {
  const { name, type, value } = property.attributes;
  return { name, type, value: type === 'class' ? (propertiesOf(property) ?? []) : (value ?? property.text) };
}

function tilesetOf(tileset: XmlElement): Fields {
  const tiles = childrenOf(tileset, 'tile').map((tile) => {
    const frames = childrenOf(tile, 'animation').flatMap((animation) => childrenOf(animation, 'frame'));
    return { ...ownFields(tile), animation: frames.map((frame) => frame.attributes) };
  });
  return { ...ownFields(tileset), tileoffset: childOf(tileset, 'tileoffset')?.attributes, tiles };
}

function layersOf(parent: XmlElement): Fields[] {
  return elementsOf(parent).flatMap((layer) => {
    const type = LAYER_TYPES.get(layer.name);
    if (!type) return [];
    return [{ ...ownFields(layer), ...dataOf(layer), type, layers: layersOf(layer), objects: objectsOf(layer) }];
  });
}

function dataOf(layer: XmlElement): Fields {
  const data = childOf(layer, 'data');
  if (!data) return {};
  const { encoding, compression } = data.attributes;
  const cellsOf = (holder: XmlElement): unknown => {
    const tiles = childrenOf(holder, 'tile');
    return encoding || tiles.length === 0 ? holder.text : tiles.map((tile) => tile.attributes.gid ?? 0);
  };
  const chunks = childrenOf(data, 'chunk').map((chunk) => ({ ...chunk.attributes, data: cellsOf(chunk) }));
  return { encoding, compression, ...(chunks.length > 0 ? { chunks } : { data: cellsOf(data) }) };
}

function objectsOf(parent: XmlElement): Fields[] {
  return childrenOf(parent, 'object').map((object) => {
    const shapes = elementsOf(object).flatMap(({ name, attributes, text }): [string, unknown][] => {
      if (name === 'polygon' || name === 'polyline') return [[name, pointsOf(attributes.points ?? '')]];
      if (name === 'text') return [[name, { text }]];
      return ['ellipse', 'capsule', 'point'].includes(name) ? [[name, true]] : [];
    });
    return { ...ownFields(object), ...Object.fromEntries(shapes) };
  });
}

function pointsOf(text: string): Fields[] {
  return (text.match(/\S+/g) ?? []).map((pair) => pair.split(',')).map(([x, y]) => ({ x, y }));
}
