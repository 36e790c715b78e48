// The entry of dist/playground.js: the element, and what only its own page needs. Keeping these out
// of the embed keeps it small, and leaves it with no code that could touch a host's storage.
import { nothing } from 'lit/html.js';
import { readPalette } from '../board/palette.js';
import { commonParts } from '../element/common-parts.js';
import { Controller } from '../element/controller.js';
import { defineElement } from '../element/element.js';
import { views as en } from '../locales/en/views.js';
import { views as ko } from '../locales/ko/views.js';
import shareStyles from '../share/dialog.css';
import { shareDialog } from '../share/dialog.js';
import { fetchListings } from '../share/listings.js';
import { Composer } from '../story/composer.js';
import { Marker } from '../story/marker.js';
import storyStyles from '../story/story.css';
import { pinButton, Strip } from '../story/strip.js';
import { storyTab } from '../story/tab.js';
import { Thumbnails } from '../story/thumbnails.js';
import { CheckView } from './check-view.js';
import { guardDoublePresses } from './double-press.js';
import drawingStyles from './drawings-dialog.css';
import { DrawingsDialog } from './drawings-dialog.js';
import { Home } from './home.js';
import learnStyles from './learn.css';
import { LearnView } from './learn-view.js';
import { ProblemDialog } from './problem-dialog.js';
import viewStyles from './views.css';
import { Views } from './views.js';

/** Once for each spell of watching, so that a failure is told once and tried again. @param {import('../state/store.js').Store} store */
function fetchListingsToWatch(store) {
  let wasWatching = false;
  store.addEventListener('update', () => {
    const begins = store.player.watching && !wasWatching;
    wasWatching = store.player.watching;
    if (begins)
      fetchListings().then(
        () => store.notify(),
        (error) => store.fail(error),
      );
  });
}

/** @type {import('../element/parts.js').MakeParts} */
function makeParts(app) {
  const { store, board, dialogs } = app;
  fetchListingsToWatch(store);
  if (!app.element.hasAttribute('page')) return commonParts(app);
  guardDoublePresses(app.root);
  const palette = () => readPalette(board.canvas);
  const theme = () => (app.dark ? 'dark' : 'light');
  const shot = () => board.shot;

  const composer = new Composer(store, shot, palette);
  const strip = new Strip(composer, new Thumbnails(composer, theme), () => dialogs.show('share'));
  const problem = new ProblemDialog(app);
  const views = new Views(app);
  const learn = new LearnView(views);
  views.rows = [
    { id: 'play', title: () => ({ en, ko })[store.lang].play },
    learn,
    new CheckView(views, {
      teach: (lesson) => learn.teach(lesson),
      showProblem: () => problem.show(store.problem),
    }),
  ];
  const home = new Home(store, views, composer, app.owner.configure);

  const common = commonParts(app, {
    onProblem: (id) => problem.show(id),
    pin: (study) => pinButton(composer, study),
    welcome: () => (app.sizes.includes('stacked') ? nothing : learn.invitation()),
  });
  const drawings = new DrawingsDialog(home, board.canvas);
  store.importer.onArchive = (text) => {
    dialogs.show(drawings.id);
    drawings.import(text);
  };
  const share = shareDialog(store, {
    shot,
    palette,
    theme,
    address: () => home.settings.address ?? '',
    publishAt: (address) => home.choose({ address }),
  });
  const isFirstScreen = () => !store.player.watching && !store.reading.story && !store.quiz.kind;
  return {
    tabs: [...common.tabs, storyTab(composer, new Marker(composer)), learn.tab],
    dialogs: [...common.dialogs, problem, drawings, share],
    surround: {
      heading: () => learn.heading(),
      beside: () => (store.reading.isGuided ? nothing : pinButton(composer)),
      under: () => [
        strip.render(),
        learn.under(),
        app.sizes.includes('stacked') && isFirstScreen() ? learn.invitation() : nothing,
      ],
    },
    home,
    styles: shareStyles + drawingStyles + viewStyles + storyStyles + learnStyles,
  };
}

defineElement((element) => new Controller(element, makeParts));
