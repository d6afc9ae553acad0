// Each file listed here is public as a whole.
export * from './ballistics.js';
export * from './homing.js';
export * from './joystick.js';
export * from './oscillators.js';
export * from './sight.js';
export * from './slopes.js';
export * from './steering.js';
export * from './viewport.js';
