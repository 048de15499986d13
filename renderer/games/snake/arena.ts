import { Container, Graphics, type PointData, type Sprite } from 'pixi.js';
import type { Mode } from '../../../shared/core/mode.ts';
import { isWaiting } from '../../../shared/snake/engine.ts';
import type { SnakeState } from '../../../shared/snake/state.ts';
import { brightened } from '../../kit/colour.ts';
import { phase } from '../../kit/easing.ts';
import type { Frame, ViewContext } from '../../kit/game-ui.ts';
import type { Skin } from './body.ts';
import { createFloor } from './floor.ts';
import { centreOf, fitBoard, type Layout } from './layout.ts';
import { LOOKS, RIVAL_SKIN } from './looks.ts';
import { Props } from './props.ts';
import { Serpent } from './serpent.ts';
import { Signposts } from './signposts.ts';
import { createNameTags, createStartCard } from './start-card.ts';

const CARD_FADE_MS = 180;
const GHOST_ALPHA = 0.3;

/** The picture of one board. A board of another size needs another. */
export class Arena {
  readonly shape = new Container();
  readonly layout: Layout;
  readonly skins: Skin[];
  /** Each snake's colour, as legible text. */
  readonly inks: string[];
  readonly fruit: string;
  readonly serpents: Serpent[];
  private readonly floor: Sprite;
  private readonly props: Props;
  private readonly signposts: Signposts;
  private readonly card = new Container();
  private readonly pit = new Container();
  private ghost: Serpent | undefined;
  private stage = -1;
  private readyAt = -Infinity;

  constructor(
    private readonly context: ViewContext<SnakeState, unknown>,
    private readonly mode: Pick<Mode, 'id' | 'title' | 'rules'>,
  ) {
    const { state } = context;
    const palette = brightened(context.palette);
    const look = LOOKS[mode.id]!;
    const layout = (this.layout = fitBoard(context, state.board));
    this.fruit = palette[look.fruit];
    const hues = [look.skin, RIVAL_SKIN].slice(0, state.snakes.length);
    this.inks = hues.map(([head]) => context.palette[head]);
    this.skins = hues.map(([head, tail], seat) => {
      return { head: palette[head], tail: palette[tail], markings: seat === 0 ? 'spots' : 'bars' };
    });
    this.serpents = this.skins.map((skin, seat) => new Serpent(context, layout, skin, seat));
    this.props = new Props({ ...context, palette }, layout, this.fruit);
    this.signposts = new Signposts(context, layout);
    this.pit.addChild(...this.serpents.map((serpent) => serpent.shape));
    this.floor = createFloor(context, layout, state, look.pattern, this.skins[0]!.head);
    this.shape.addChild(this.floor, this.card, this.props.shape, this.pit, this.signposts.shape);
    this.shape.position.set(layout.left, layout.top);
    if (state.board.wraps) {
      const inside = new Graphics().rect(0, 0, layout.width * layout.cell, layout.height * layout.cell);
      this.pit.mask = this.shape.addChild(inside.fill());
    }
  }

  /** The middle of a cell, on the surface. */
  locate(cell: number): PointData {
    const { x, y } = centreOf(this.layout, cell);
    return { x: x + this.layout.left, y: y + this.layout.top };
  }

  /** Returns whether it needs another frame. */
  draw({ now, blend, ghost }: Frame<SnakeState>): boolean {
    const { state } = this.context;
    if (state.stage !== this.stage) this.beginStage();
    return [
      this.drawPrompts(now),
      this.props.draw(state, blend, now),
      this.drawGhost(ghost, now),
      ...this.serpents.map((serpent) => serpent.draw(state, blend, now)),
    ].includes(true);
  }

  destroy(): void {
    // The one large texture would otherwise stay until the whole scene goes.
    this.floor.destroy(true);
    this.shape.destroy({ children: true });
  }

  private beginStage(): void {
    const { context, layout, inks, fruit } = this;
    const { state } = context;
    this.stage = state.stage;
    for (const serpent of this.serpents) serpent.forget();
    for (const old of this.card.removeChildren()) old.destroy(true);
    if (context.role !== 'play' || state.phase !== 'ready') return;
    this.card.addChild(createStartCard(context, layout, state, this.mode, { accent: inks[0]!, fruit }));
    if (inks.length > 1) this.card.addChild(...createNameTags(context, layout, state, inks));
  }

  private drawPrompts(now: number): boolean {
    const { state, role, reducedMotion } = this.context;
    this.signposts.shape.visible = role === 'play' && isWaiting(state) && !state.ending;
    if (this.signposts.shape.visible) this.signposts.pointOut(state);
    const ready = state.phase === 'ready';
    // The fade starts with the first frame after the key, however long the wait was.
    this.readyAt = ready ? Infinity : Math.min(this.readyAt, now);
    this.card.alpha = ready ? 1 : reducedMotion ? 0 : 0.8 * (1 - phase(now, this.readyAt, CARD_FADE_MS));
    this.card.visible = this.card.alpha > 0;
    return this.card.visible && !ready;
  }

  private drawGhost(ghost: Frame<SnakeState>['ghost'], now: number): boolean {
    const { state, palette } = this.context;
    // In another arena or round it would be on another board.
    const shown = ghost?.state.stage === state.stage;
    if (this.ghost) this.ghost.shape.visible = shown;
    if (!shown) return false;
    if (!this.ghost) {
      this.ghost = new Serpent(this.context, this.layout, { head: palette.muted, tail: palette.muted }, 0);
      this.pit.addChildAt(this.ghost.shape, 0).alpha = GHOST_ALPHA;
    }
    return this.ghost.draw(ghost.state, ghost.blend, now);
  }
}
