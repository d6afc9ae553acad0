// The preview's page: the gallery, or one scene.
import playerStyle from '../../player/player.css';
import { readPageData } from '../../viewer/page-data.js';
import { createStyle } from '../../viewer/style.js';
import type { PageData } from '../protocol.js';
import asideStyle from './aside.css';
import galleryStyle from './gallery.css';
import { showGallery } from './gallery.js';
import studioStyle from './studio.css';
import { showStudio } from './studio.js';

const data = readPageData<PageData>();
const id = data.only ?? new URLSearchParams(location.search).get('scene');
document.head.append(createStyle(playerStyle, asideStyle, studioStyle, galleryStyle));
if (id === null) void showGallery();
else showStudio(id, data);
