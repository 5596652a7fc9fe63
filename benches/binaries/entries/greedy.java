import java.util.Scanner;

class Greedy {
    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        while (scanner.hasNextLong()) {
            scanner.nextLong();
            scanner.nextLong();
            System.out.println(Math.min(scanner.nextLong(), scanner.nextLong()));
        }
    }
}
