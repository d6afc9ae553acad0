export { mode7, mode7Ceiling, mode7Sky, mode7Sprite } from './mode7.js';
export {
  mode7Project,
  type Mode7Camera,
  type Mode7Fog,
  type Mode7Point,
  type Mode7Projection,
  type Mode7View,
} from './mode7-camera.js';
export { drawMode7, projectMode7, type FloorCamera, type Mode7World } from './mode7-world.js';
export { rotozoom, tileTexture, type RotozoomPivot } from './rotozoom.js';
export { raycastDirection, type RaycastCamera, type RaycastSprite, type RaycastView } from './raycast/view.js';
export { castRay, type RayHit } from './raycast/fan.js';
export { raycast } from './raycast/raycast.js';
export { nearestFreeCell, slideAlongWalls } from './raycast/walk.js';
