import java.util.LinkedList;
import java.util.Stack;

public class Main {
    // the maze. you can change it here professor
    static char[][] myMaze = {
        {'s', ' ', ' ', '#', ' '},
        {'#', '#', ' ', ' ', ' '},
        {' ', ' ', ' ', '#', '#'},
        {' ', '#', ' ', ' ', '#'},
        {' ', ' ', '#', 't', '#'}
    };
    // 3 stacks because I need to remember 3 things
    static Stack<Integer> stack1 = new Stack<Integer>();
    static Stack<Integer> stack2 = new Stack<Integer>();
    static Stack<LinkedList<String>> stack3 = new Stack<LinkedList<String>>();

    public static boolean isItFree(int a, int b) {
        if (a < 0) return false;
        if (b < 0) return false;
        if (a >= myMaze.length) return false;
        if (b >= myMaze.length) return false;
        if (myMaze[a][b] == ' ' || myMaze[a][b] == 't') return true;
        else return false;
    }

    public static void printing() {
        System.out.println("~~~~~~~~~~~~~~~~~~~~");
        for (int i = 0; i < myMaze.length; i++) {
            System.out.println(myMaze[i]);
        }
        System.out.println("~~~~~~~~~~~~~~~~~~~~");
    }

    public static void walk(int a, int b) {
        LinkedList<String> list = new LinkedList<String>();
        if (isItFree(a - 1, b) == true) list.add("UP");
        if (isItFree(a, b + 1) == true) list.add("RIGHT");
        if (isItFree(a + 1, b) == true) list.add("DOWN");
        if (isItFree(a, b - 1) == true) list.add("LEFT");
        stack1.push(a);
        stack2.push(b);
        stack3.push(list);
        if (myMaze[a][b] == ' ') myMaze[a][b] = '.';
        System.out.println("The mouse is at [" + a + "][" + b + "] and his choices are " + list);
    }

    public static void main(String[] args) {
        System.out.println("Here is the maze before the mouse goes in");
        printing();
        for (int i = 0; i < myMaze.length; i++)
            for (int j = 0; j < myMaze[i].length; j++)
                if (myMaze[i][j] == 's') walk(i, j);
        int cheese = 0;
        while (stack1.size() != 0 && cheese == 0) {
            int a = stack1.peek();
            int b = stack2.peek();
            if (myMaze[a][b] == 't') {
                cheese = 1;
            } else if (stack3.peek().size() == 0) {
                if (myMaze[a][b] == '.') myMaze[a][b] = 'x';
                stack1.pop();
                stack2.pop();
                stack3.pop();
                if (stack1.size() != 0) System.out.println("Uh oh! He runs back to [" + stack1.peek() + "][" + stack2.peek() + "]");
            } else {
                String way = stack3.peek().remove();
                if (way.equals("UP")) a--;
                if (way.equals("RIGHT")) b++;
                if (way.equals("DOWN")) a++;
                if (way.equals("LEFT")) b--;
                if (isItFree(a, b)) walk(a, b);
            }
        }
        if (cheese == 1) System.out.println("He got the cheese!!! Maze is solved");
        else System.out.println("Poor mouse, there is no path");
        System.out.println("Here is the maze after");
        printing();
    }
}
