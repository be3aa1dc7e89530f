/*
 * To change this license header, choose License Headers in Project Properties.
 * To change this template file, choose Tools | Templates
 */
package maze;

import java.util.*;

public class App {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        System.out.print("Enter width: ");
        int w = input.nextInt();
        System.out.print("Enter height: ");
        int h = input.nextInt();
        System.out.print("Enter depth: ");
        int d = input.nextInt();
        Vertex[][][] v = new Vertex[d + 2][h + 2][w + 2];
        List<Vertex> all = new ArrayList<>();
        Vertex s = null, e = null;
        for (int l = 0; l < d; l++) {
            System.out.println("Layer " + l + ":");
            for (int r = 0; r < h; r++) {
                String t = input.next();
                for (int c = 0; c < w; c++) {
                    if (t.charAt(c) == 'X') continue;
                    Vertex n = v[l + 1][r + 1][c + 1] = new Vertex(l, r, c);
                    all.add(n);
                    if (t.charAt(c) == 'S') s = n;
                    if (t.charAt(c) == 'E') e = n;
                }
            }
        }
        for (Vertex n : all) {
            int l = n.layer + 1, r = n.row + 1, c = n.col + 1;
            Vertex[] around = {v[l-1][r][c], v[l+1][r][c], v[l][r-1][c], v[l][r+1][c], v[l][r][c-1], v[l][r][c+1]};
            for (Vertex o : around) if (o != null) n.adjacent.add(o);
        }
        Dijkstra.run(s);
        if (e.previous == null) {
            System.out.println("The exit cannot be reached from the start.");
            return;
        }
        String out = e.toString();
        for (Vertex p = e.previous; p != null; p = p.previous) out = p + " -> " + out;
        System.out.println("Shortest path (layer,row,col):");
        System.out.println(out);
        System.out.println("Total cost = " + e.dist);
    }
}
