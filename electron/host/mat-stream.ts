type Viewer = (jpeg: Buffer) => void;

/** Passes the live pictures of the mat on to spectators, and keeps none. */
export class MatStream {
  private readonly viewers = new Set<Viewer>();

  constructor(private readonly onChange: () => void) {}

  get isWanted(): boolean {
    return this.viewers.size > 0;
  }

  /** Until the returned function is called. */
  watch(viewer: Viewer): () => void {
    this.viewers.add(viewer);
    this.onChange();
    return () => {
      this.viewers.delete(viewer);
      this.onChange();
    };
  }

  put(jpeg: Buffer): void {
    for (const viewer of this.viewers) viewer(jpeg);
  }
}
