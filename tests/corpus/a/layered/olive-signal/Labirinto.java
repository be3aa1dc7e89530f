import java.util.*;

public class Labirinto {
    static Map<Integer, Map<Integer, String>> grafo = new HashMap<>();
    static String mapa = "";

    static void liga(int a, int b, String nome) {
        if (mapa.charAt(b) != 'X') grafo.get(a).put(b, nome);
    }

    public static void main(String[] args) {
        Scanner teclado = new Scanner(System.in);
        System.out.println("Digite a largura:");
        int larg = teclado.nextInt();
        System.out.println("Digite a altura:");
        int alt = teclado.nextInt();
        System.out.println("Digite a profundidade:");
        int prof = teclado.nextInt();
        System.out.println("Digite o labirinto:");
        for (int i = 0; i < alt * prof; i++) mapa += teclado.next();

        int v = 0;
        for (int z = 0; z < prof; z++)
            for (int y = 0; y < alt; y++)
                for (int x = 0; x < larg; x++, v++) {
                    grafo.put(v, new TreeMap<>());
                    if (x - 1 >= 0) liga(v, v - 1, "Oeste");
                    if (x + 1 < larg) liga(v, v + 1, "Leste");
                    if (y - 1 >= 0) liga(v, v - larg, "Norte");
                    if (y + 1 < alt) liga(v, v + larg, "Sul");
                    if (z - 1 > 0) liga(v, v - larg * alt, "Cima");
                    if (z + 1 < prof) liga(v, v + larg * alt, "Baixo");
                }

        int inicio = mapa.indexOf('S'), fim = mapa.indexOf('E');
        Map<Integer, Integer> pai = new HashMap<>();
        Queue<Integer> fila = new LinkedList<>();
        pai.put(inicio, inicio);
        fila.add(inicio);
        while (!fila.isEmpty()) {
            int atual = fila.poll();
            for (int viz : grafo.get(atual).keySet())
                if (pai.putIfAbsent(viz, atual) == null) fila.add(viz);
        }
        if (!pai.containsKey(fim)) {
            System.out.println("Nao existe caminho ate a saida.");
            return;
        }
        Stack<String> pilha = new Stack<>();
        for (int p = fim; p != inicio; p = pai.get(p)) pilha.push(grafo.get(pai.get(p)).get(p));
        System.out.println("Custo do melhor caminho: " + pilha.size());
        for (int i = 1; !pilha.isEmpty(); i++) System.out.println(i + ") " + pilha.pop());
    }
}
