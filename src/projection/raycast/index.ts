export { raycastDirection, type RaycastCamera, type RaycastSprite, type RaycastView } from './view.js';
export { castRay, type RayHit } from './cast-ray.js';
export { raycast } from './raycast.js';
export { nearestFreeCell, slideAlongWalls } from './walk.js';
