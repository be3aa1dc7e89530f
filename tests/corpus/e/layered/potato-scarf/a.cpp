#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
#define pb push_back
typedef pair<int,char> pc;
const int dx[]={0,0,1,-1,0,0},dy[]={-1,1,0,0,0,0},dz[]={0,0,0,0,-1,1};
int W,H,D;
int id(int z,int y,int x){return (z*H+y)*W+x;}
void solve(int tc){
    vector<string> a(H*D);
    for(auto&r:a)cin>>r;
    int n=W*H*D,s=0,t=0;
    vector<vector<pc>> g(n);
    rep(z,D)rep(y,H)rep(x,W){
        char c=a[z*H+y][x];
        if(c=='X')continue;
        if(c=='S')s=id(z,y,x);
        if(c=='E')t=id(z,y,x);
        rep(k,6){
            unsigned p=z+dz[k],q=y+dy[k],r=x+dx[k];
            if(p<(unsigned)D&&q<(unsigned)H&&r<(unsigned)W&&a[p*H+q][r]!='X')
                g[id(z,y,x)].pb({id(p,q,r),"NSEWUD"[k]});
        }
    }
    vector<pc> f(n,{-1,0});
    queue<int> q;
    q.push(s);f[s]={s,0};
    for(;q.size();q.pop())
        for(auto e:g[q.front()])
            if(f[e.first].first<0)f[e.first]={q.front(),e.second},q.push(e.first);
    cout<<"Case #"<<tc<<": ";
    if(f[t].first<0){cout<<"IMPOSSIBLE"<<endl;return;}
    string r;
    for(;t!=s;t=f[t].first)r+=f[t].second;
    reverse(r.begin(),r.end());
    cout<<r.size()<<"\n"<<r<<endl;
}
int main(){
    int tc=0;
    while(cin>>W>>H>>D)solve(++tc);
}
