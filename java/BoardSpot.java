// Stands in for the course's class of this name, where a Board.java comes without it.
public class BoardSpot {
    private int row;
    private int col;

    public BoardSpot() {}

    public BoardSpot(int row, int col) {
        this.row = row;
        this.col = col;
    }

    public int getRow() { return row; }

    public int getCol() { return col; }

    public void setRow(int row) { this.row = row; }

    public void setCol(int col) { this.col = col; }

    @Override
    public boolean equals(Object other) {
        return other instanceof BoardSpot && ((BoardSpot) other).row == row && ((BoardSpot) other).col == col;
    }

    @Override
    public int hashCode() { return 31 * row + col; }
}
