// Competitive Foraging.
import java.util.*;

class Solution {
    // Return the shortest winning moves; of those, the first in the order U, D, L, R, S.
    public String competitiveForaging(String[] grid) {
        throw new UnsupportedOperationException("write competitiveForaging");
    }
}

// ---- Standard input and output. A box that calls the function needs only what is above. ----

class Main {
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        java.util.List<String> rows = new java.util.ArrayList<>();
        while (input.hasNext()) rows.add(input.next());
        String[] grid = rows.toArray(new String[0]);
        String moves = new Solution().competitiveForaging(grid);
        if (moves == null) {
            System.err.println("competitiveForaging returned null; it must return a String");
        }
        System.out.println(moves);
    }
}
