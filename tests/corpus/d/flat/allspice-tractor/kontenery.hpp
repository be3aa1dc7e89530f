#pragma once
#include <memory>

template <class T> class Lista {
    struct Wezel { T dane; std::unique_ptr<Wezel> dalej; };
    std::unique_ptr<Wezel> glowa;
public:
    bool pusta() const { return !glowa; }
    T& przod() { return glowa->dane; }
    void naPrzod(T x) { glowa.reset(new Wezel{std::move(x), std::move(glowa)}); }
    void usunPrzod() { glowa = std::move(glowa->dalej); }
    template <class F> void dlaKazdego(F f) const {
        for (auto* w = glowa.get(); w; w = w->dalej.get()) f(w->dane);
    }
};

template <class T> class Stos {
    Lista<T> l;
public:
    bool pusty() const { return l.pusta(); }
    T& szczyt() { return l.przod(); }
    void poloz(T x) { l.naPrzod(std::move(x)); }
    void zdejmij() { l.usunPrzod(); }
};
