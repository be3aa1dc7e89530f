import java.util.Scanner;

public class Menu {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        while (true) {
            System.out.println("+---------------------------+");
            System.out.println("|  1) Solve the demo maze   |");
            System.out.println("|  2) Solve maze from file  |");
            System.out.println("|  3) Quit                  |");
            System.out.println("+---------------------------+");
            System.out.print("Option: ");
            if (!input.hasNextLine()) return;
            switch (input.nextLine().trim()) {
                case "1":
                    new Board(new Scanner("4 4\n#s##\n#   \n# ##\n#t##\n")).play();
                    break;
                case "2":
                    System.out.print("Path of file: ");
                    try {
                        new Board(new Scanner(new java.io.File(input.nextLine().trim()))).play();
                    } catch (java.io.IOException e) {
                        System.out.println("Cannot read: " + e.getMessage());
                    }
                    break;
                case "3":
                    return;
                default:
                    System.out.println("Invaild option");
            }
        }
    }
}
