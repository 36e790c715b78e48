// The entry of dist/wallbreak.js, the script that posts embed.
import { defineElement } from './element.js';

defineElement();
