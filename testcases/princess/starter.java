// Bot Saves Princess 2.
import java.util.*;

class Solution {
    // Print UP, DOWN, LEFT or RIGHT: a step from row r, column c towards the p in the grid.
    static void nextMove(int n, int r, int c, String[] grid) {
        throw new UnsupportedOperationException("write nextMove");
    }
}

// ---- Standard input and output. A box that calls the function needs only what is above. ----

class Main {
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        int n = input.nextInt();
        int r = input.nextInt();
        int c = input.nextInt();
        String[] grid = new String[n];
        for (int row = 0; row < n; row++) grid[row] = input.next();
        Solution.nextMove(n, r, c, grid);
    }
}
