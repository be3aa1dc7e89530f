public class Stapel<T> {
    private final Liste<T> inhalt = new Liste<>();
    public void ablegen(T wert) { inhalt.vorne(wert); }
    public T abheben() { return inhalt.entnehmen(); }
    public T oben() { return inhalt.erstes(); }
    public boolean leer() { return inhalt.leer(); }
}
