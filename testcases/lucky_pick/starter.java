// Game Center (Lucky Pick).
import java.util.*;

class CandidateCode {
    // Given rows such as "12#45#33", return the best positions, such as "3#1", row by row.
    public static String[] amount_value(int n, String[] rows) {
        throw new UnsupportedOperationException("write amount_value");
    }
}

// ---- Standard input and output. A box that calls the function needs only what is above. ----

class Main {
    public static void main(String[] args) {
        java.util.Scanner input = new java.util.Scanner(System.in);
        int n = input.nextInt();
        String[] rows = new String[n];
        for (int row = 0; row < n; row++) rows[row] = input.next();
        String[] positions = CandidateCode.amount_value(n, rows);
        if (positions == null) {
            System.err.println("amount_value returned null; it must return a String[]");
        }
        System.out.println(String.join("\n", positions));
    }
}
