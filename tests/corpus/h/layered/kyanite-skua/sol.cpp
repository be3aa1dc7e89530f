#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
#define pb push_back
const int N=300005;
vector<int> g[N];
int ds[N],p[N],w,h,d,s,t;
char a[N];
int main(){
    cin>>w>>h>>d;
    int n=w*h*d;
    rep(i,n){cin>>a[i]; if(a[i]=='S')s=i; if(a[i]=='E')t=i;}
    auto add=[&](int u,int v){if(a[u]!='X'&&a[v]!='X')g[u].pb(v),g[v].pb(u);};
    rep(z,d)rep(y,h)rep(x,w){
        int u=(z*h+y)*w+x;
        if(x)add(u,u-1);
        if(y)add(u,u-w);
        if(z)add(u,u-w*h);
    }
    memset(ds,-1,sizeof ds);
    queue<int>q;q.push(t);ds[t]=0;
    while(q.size()){
        int u=q.front();q.pop();
        for(int v:g[u])if(ds[v]<0)ds[v]=ds[u]+1,p[v]=u,q.push(v);
    }
    // rep(i,n)cerr<<ds[i]<<" ";
    if(ds[s]<0){puts("IMPOSSIBLE");return 0;}
    cout<<"min steps: "<<ds[s]<<"\n";
    for(int u=s;u!=t;u=p[u]){
        int k=p[u]-u;
        cout<<(abs(k)==w*h?"UD":abs(k)==w?"NS":"WE")[k>0];
    }
    cout<<"\n";
}
