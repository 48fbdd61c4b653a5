// A right Board, for the tests and the benchmark of `tiltsow 2048 check`. Tests plant slips in its text.
import java.util.ArrayList;

public class Board {
    private int[][] cells = new int[4][];
    private ArrayList<BoardSpot> open = new ArrayList<>();

    public Board(int[][] start) {
        for (int row = 0; row < 4; row++) cells[row] = start[row].clone();
    }

    public void updateOpenSpaces() {
        open.clear();
        for (int at = 0; at < 16; at++) {
            if (cells[at / 4][at % 4] == 0) open.add(new BoardSpot(at / 4, at % 4));
        }
    }

    public void addRandomTile() {
        BoardSpot spot = open.get(StdRandom.uniform(0, open.size()));
        double chance = StdRandom.uniform(0.0, 1.0);
        cells[spot.getRow()][spot.getCol()] = chance < 0.1 ? 4 : 2;
    }

    public void swipeLeft() {
        for (int line = 0; line < 4; line++) {
            int[] slid = new int[4];
            int filled = 0;
            for (int tile : cells[line]) if (tile != 0) slid[filled++] = tile;
            cells[line] = slid;
        }
    }

    public void mergeLeft() {
        for (int[] tiles : cells) {
            for (int left = 0; left < 3; left++) {
                int right = left + 1;
                if (tiles[left] == 0 || tiles[left] != tiles[right]) continue;
                tiles[left] *= 2;
                tiles[right] = 0;
            }
        }
    }

    public void transpose() {
        for (int row = 0; row < 4; row++) {
            for (int col = 0; col < row; col++) swap(row, col, col, row);
        }
    }

    public void flipRows() {
        for (int at = 0; at < 8; at++) swap(at / 2, at % 2, at / 2, 3 - at % 2);
    }

    public void rotateBoard() {
        transpose();
        flipRows();
    }

    public void makeMove(char letter) {
        int turns = "LDRU".indexOf(letter);
        for (int turn = 0; turn < turns; turn++) rotateBoard();
        swipeLeft(); mergeLeft(); swipeLeft();
        for (int turn = turns; turn % 4 != 0; turn++) rotateBoard();
    }

    public void print() {
        for (int[] tiles : cells) {
            for (int tile : tiles) StdOut.print(tile + " ");
            StdOut.println();
        }
    }

    public ArrayList<BoardSpot> getOpenSpaces() {
        return open;
    }

    public int[][] getBoard() {
        return cells;
    }

    private void swap(int row, int col, int otherRow, int otherCol) {
        int tile = cells[row][col];
        cells[row][col] = cells[otherRow][otherCol];
        cells[otherRow][otherCol] = tile;
    }
}
