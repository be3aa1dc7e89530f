#pragma once

template <class T> struct Dugum { T veri; Dugum* sonraki; };

template <class T> struct Liste {
    Dugum<T>*bas = nullptr, *son = nullptr;
    void ekle(T v) {
        auto* d = new Dugum<T>{v, nullptr};
        (bas ? son->sonraki : bas) = d;
        son = d;
    }
    T al() { auto* d = bas; T v = d->veri; bas = d->sonraki; delete d; return v; }
};

template <class T> struct Yigin {
    Dugum<T>* tepe = nullptr;
    void it(T v) { tepe = new Dugum<T>{v, tepe}; }
    void cek() { auto* d = tepe; tepe = d->sonraki; delete d; }
};
