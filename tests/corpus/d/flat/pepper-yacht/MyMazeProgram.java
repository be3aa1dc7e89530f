import java.util.LinkedList;
import java.util.Stack;

// This is my maze program. I tried first with only one stack but I got confused
// so now there is three and they go up and down together.
public class MyMazeProgram {
    static char[][] theMaze = {
        {'#', 's', '#', '#', '#'},
        {' ', ' ', ' ', ' ', '#'},
        {' ', '#', '#', ' ', '#'},
        {' ', ' ', 't', '#', ' '}
    };
    static Stack<Integer> rowStack = new Stack<Integer>();
    static Stack<Integer> colStack = new Stack<Integer>();
    static Stack<LinkedList<String>> choiceStack = new Stack<LinkedList<String>>();

    static void printTheMaze() {
        for (int i = 0; i < theMaze.length; i++) {
            for (int j = 0; j < theMaze[i].length; j++) {
                System.out.print("[" + theMaze[i][j] + "]");
            }
            System.out.println("");
        }
    }

    static void findThem(char[][] m, int[] answer) {
        for (int i = 0; i < m.length; i++) {
            for (int j = 0; j < m[i].length; j++) {
                if (m[i][j] == 's') { answer[0] = i; answer[1] = j; }
                if (m[i][j] == 't') { answer[2] = i; answer[3] = j; }
            }
        }
    }

    static boolean isItOk(int r, int c) {
        if (r < 0) return false;
        if (c < 0) return false;
        if (r >= theMaze.length) return false;
        if (c >= theMaze[0].length) return false;
        if (theMaze[r][c] == ' ') return true;
        if (theMaze[r][c] == 't') return true;
        return false;
    }

    static void goThere(int r, int c) {
        LinkedList<String> choices = new LinkedList<String>();
        if (isItOk(r - 1, c) == true) choices.add("UP");
        if (isItOk(r, c + 1) == true) choices.add("RIGHT");
        if (isItOk(r + 1, c) == true) choices.add("DOWN");
        if (isItOk(r, c - 1) == true) choices.add("LEFT");
        rowStack.push(r);
        colStack.push(c);
        choiceStack.push(choices);
    }

    public static void main(String[] args) {
        System.out.println("Hello teacher! I hope there is no error this time. Here is the maze:");
        printTheMaze();
        int[] p = new int[4];
        findThem(theMaze, p);
        System.out.println("I found s in row " + p[0] + " col " + p[1] + " and I found t in row " + p[2] + " col " + p[3]);
        goThere(p[0], p[1]);
        String finished = "no";
        while (finished.equals("no")) {
            int r = rowStack.peek();
            int c = colStack.peek();
            System.out.print("Now I am in row " + r + " col " + c + ". ");
            if (r == p[2] && c == p[3]) {
                System.out.println("Wait... this is the target!! We did it!");
                finished = "yes";
            } else if (choiceStack.peek().size() == 0) {
                System.out.println("Oh no I am stuck, I have to go back.");
                if (theMaze[r][c] != 's') theMaze[r][c] = 'x';
                rowStack.pop();
                colStack.pop();
                choiceStack.pop();
                if (rowStack.size() == 0) {
                    System.out.println("But I can not go back more. Sorry, this maze is impossible.");
                    finished = "yes";
                }
            } else {
                System.out.print("My choices are " + choiceStack.peek());
                String pick = choiceStack.peek().removeFirst();
                System.out.println(" so let me try " + pick + ".");
                if (theMaze[r][c] != 's') theMaze[r][c] = '.';
                if (pick.equals("UP")) goThere(r - 1, c);
                if (pick.equals("RIGHT")) goThere(r, c + 1);
                if (pick.equals("DOWN")) goThere(r + 1, c);
                if (pick.equals("LEFT")) goThere(r, c - 1);
            }
        }
        System.out.println("And this is how it looks in the end:");
        printTheMaze();
        System.out.println("Thank you and have a nice weekend");
    }
}
