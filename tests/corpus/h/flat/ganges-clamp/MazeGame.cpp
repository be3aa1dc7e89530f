#include<iostream>
#include<fstream>
#include<string>
using namespace std;

struct node{ int r,c; node*link; };
struct item{ int r,c; node*moves; item*link; };
item*TOP=0;
char original[25][25],work[25][25];
int nr=0,nc=0;

void push(int r,int c){ TOP=new item{r,c,0,TOP}; }
void pop(){ item*t=TOP; TOP=t->link; delete t; }
void tryAdd(int r,int c){
    if(r<0||c<0||r==nr||c==nc) return;
    char k=work[r][c];
    if(k=='#'||k=='.'||k=='x'||k=='s') return;
    node*n=new node{r,c,0};
    if(!TOP->moves){ TOP->moves=n; return; }
    node*p=TOP->moves;
    while(p->link) p=p->link;
    p->link=n;
}
void plist(){
    cout<<"{";
    for(node*p=TOP->moves;p;p=p->link) cout<<"("<<p->r<<","<<p->c<<")"<<(p->link?",":"");
    cout<<"}\n";
}
void pmaze(char m[][25]){
    cout<<"\t";
    for(int j=0;j<nc;j++) cout<<j%10;
    cout<<"\n";
    for(int i=0;i<nr;i++){ cout<<i<<"\t"; cout.write(m[i],nc); cout<<"\n"; }
}
void load(){
    string fn,s;
    cout<<"File name: "; cin>>fn;
    ifstream f(fn.c_str());
    if(!f){ cout<<"cant open the file\n"; return; }
    f>>nr>>nc; getline(f,s);
    for(int i=0;i<nr;i++){ getline(f,s); s.append(nc,' '); s.copy(original[i],nc); }
    cout<<"Load sucessful\n";
}
void solve(){
    if(nr==0){ cout<<"Load a maze first!!\n"; return; }
    int tr=0,tc=0;
    while(TOP) pop();
    for(int i=0;i<nr;i++) for(int j=0;j<nc;j++){
        work[i][j]=original[i][j];
        if(work[i][j]=='s') push(i,j);
        if(work[i][j]=='t'){ tr=i; tc=j; }
    }
    pmaze(work);
    int back=0;
    while(TOP){
        int r=TOP->r,c=TOP->c;
        if(back) cout<<"Re-visit ("<<r<<","<<c<<") => ";
        else{
            cout<<"Visit ("<<r<<","<<c<<") => ";
            if(r==tr&&c==tc){ cout<<"GOAL!!!\n"; break; }
            tryAdd(r-1,c); tryAdd(r,c+1); tryAdd(r+1,c); tryAdd(r,c-1);
        }
        plist();
        node*n=TOP->moves;
        if(n){
            if(TOP->link) work[r][c]='.';
            TOP->moves=n->link;
            cout<<"Next move ("<<n->r<<","<<n->c<<"), update list: "; plist();
            push(n->r,n->c); delete n; back=0;
        }else{
            if(TOP->link) work[r][c]='x';
            pop(); back=1;
            if(TOP) cout<<"No possible move, backtrack to ("<<TOP->r<<","<<TOP->c<<")\n";
            else cout<<"No possible move, cannot backtrack anymore\nNo Solution\n";
        }
    }
    pmaze(work);
}
int main(){
    int ch;
    do{
        cout<<"\n====== MENU ======\n1. Load maze from file\n2. Solve the maze\n0. Exit\nYour choice: ";
        if(!(cin>>ch)) break;
        if(ch==1) load(); else if(ch==2) solve(); else if(ch) cout<<"Wrong choice\n";
    }while(ch!=0);
    cout<<"Bye bye\n";
}
