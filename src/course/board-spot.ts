// The course's `BoardSpot`.

/** A place on a `Board`, counting from 0 at the top left. */
export class BoardSpot {
  constructor(
    private row: number,
    private col: number,
  ) {}

  getRow(): number {
    return this.row;
  }

  getCol(): number {
    return this.col;
  }

  setRow(row: number): void {
    this.row = row;
  }

  setCol(col: number): void {
    this.col = col;
  }
}
