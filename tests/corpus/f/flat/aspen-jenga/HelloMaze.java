import java.util.ArrayList;
import java.util.Stack;

// TODO rename class (it was my hello world project)
public class HelloMaze {

    static char[][] myMaze = {
        "s#     ".toCharArray(),
        " ## ## ".toCharArray(),
        " ## ###".toCharArray(),
        "       ".toCharArray(),
        "### ###".toCharArray(),
        "  #   #".toCharArray(),
        "#   #  ".toCharArray(),
        "t # ## ".toCharArray()
    };

    static int getRow(String place) { return Character.getNumericValue(place.charAt(0)); }

    static int getCol(String place) { return Integer.parseInt(place.substring(place.indexOf("/") + 1)); }

    static String findLetter(char[][] a, char letter) {
        String answer = "";
        for (int i = 0; i < a.length; i++)
            for (int j = 0; j < a[0].length; j++)
                if (a[i][j] == letter) answer = i + "/" + j;
        return answer;
    }

    static ArrayList<String> getChoices(String place) {
        ArrayList<String> list1 = new ArrayList<String>();
        int r = getRow(place);
        int c = getCol(place);
        if (r > 0 && (myMaze[r - 1][c] == ' ' || myMaze[r - 1][c] == 't')) list1.add((r - 1) + "/" + c);
        if (c < myMaze[0].length - 1 && (myMaze[r][c + 1] == ' ' || myMaze[r][c + 1] == 't')) list1.add(r + "/" + (c + 1));
        if (r < myMaze.length - 1 && (myMaze[r + 1][c] == ' ' || myMaze[r + 1][c] == 't')) list1.add((r + 1) + "/" + c);
        if (c > 0 && (myMaze[r][c - 1] == ' ' || myMaze[r][c - 1] == 't')) list1.add(r + "/" + (c - 1));
        return list1;
    }

    public static void main(String[] args) {
        System.out.println("ok so this is the maze BEFORE:");
        for (int i = 0; i < myMaze.length; i++) System.out.println(myMaze[i]);
        String begin = findLetter(myMaze, 's');
        String finish = findLetter(myMaze, 't');
        System.out.println("we gotta get from " + begin + " to " + finish + " (thats row/column), here goes nothing");

        // two stacks because I could not put two things in one stack
        Stack<String> places = new Stack<String>();
        Stack<ArrayList<String>> choices = new Stack<ArrayList<String>>();
        places.push(begin);
        choices.push(getChoices(begin));
        int counter = 0;
        while (places.size() > 0) {
            counter = counter + 1;
            String now = places.peek();
            System.out.println("turn " + counter + "... my stack is " + places);
            if (now.equals(finish) == true) {
                System.out.println("   WOOHOO made it, only took " + counter + " turns lol");
                break;
            }
            if (choices.peek().size() == 0) {
                System.out.println("   nope nothing here, backing up");
                if (!now.equals(begin)) myMaze[getRow(now)][getCol(now)] = 'x';
                places.pop();
                choices.pop();
            } else {
                System.out.println("   hmm " + choices.peek() + " I will take the first one");
                if (!now.equals(begin)) myMaze[getRow(now)][getCol(now)] = '.';
                String next = choices.peek().remove(0);
                places.push(next);
                choices.push(getChoices(next));
            }
        }
        if (places.size() == 0) System.out.println("welp. this maze is impossible");
        System.out.println("and this is the maze AFTER:");
        for (int i = 0; i < myMaze.length; i++) System.out.println(myMaze[i]);
    }
}
