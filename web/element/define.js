import '../engine/shared.js';
