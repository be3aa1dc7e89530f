#include <bits/stdc++.h>
using namespace std;
int n,m;
vector<string> a;
void out(){
    cout<<"  ";for(int j=0;j<m;j++)cout<<j%10;cout<<endl;
    for(int i=0;i<n;i++)cout<<i<<" "<<a[i]<<endl;
}
void fnd(vector<string>&a,int&sx,int&sy,int&tx,int&ty){
    for(int i=0;i<n;i++)for(int j=0;j<m;j++){
        if(a[i][j]=='s')sx=i,sy=j;
        if(a[i][j]=='t')tx=i,ty=j;
    }
}
int main(){
    freopen("input.txt","r",stdin);
    cin>>n>>m;string z;getline(cin,z);
    for(int i=0;i<n;i++){getline(cin,z);z.resize(m,' ');a.push_back(z);}
    int sx,sy,tx,ty;fnd(a,sx,sy,tx,ty);
    cout<<"Question:"<<endl;out();
    cout<<"s is at ("<<sx<<","<<sy<<"), t is at ("<<tx<<","<<ty<<")"<<endl;
    stack<pair<int,int>> s;s.push({sx,sy});
    int dx[]={-1,0,1,0},dy[]={0,1,0,-1};
    while(s.size()){
        int x=s.top().first,y=s.top().second;
        if(x==tx&&y==ty)break;
        list<pair<int,int>> l;
        for(int k=0;k<4;k++){
            int p=x+dx[k],q=y+dy[k];
            if(p>=0&&q>=0&&p<n&&q<m&&(a[p][q]==' '||a[p][q]=='t'))l.push_back({p,q});
        }
        //TODO print the steps
        if(a[x][y]!='s')a[x][y]=l.empty()?'x':'.';
        if(l.empty())s.pop();else s.push(l.front());
    }
    if(s.empty())cout<<"No solution"<<endl;
    cout<<"Result:"<<endl;out();
}
