// The entry of dist/wallbreak.js. A page may include it more than once.
import { WallBreak } from './element.js';

if (!customElements.get('wall-break')) customElements.define('wall-break', WallBreak);
