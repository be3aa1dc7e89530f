#include <iostream>
#include <fstream>
#include <vector>
#include <queue>
#include <stack>
#include <array>
using namespace std;
typedef array<int,2> rc;

vector<vector<char>> mz;

void pr(){
  for(size_t i=0;i<mz.size();i++){
    cout<<i<<" | ";
    for(char k:mz[i]) cout<<k<<' ';
    cout<<'\n';
  }
}
void q2s(queue<rc> q){ cout<<"["; while(q.size()){ cout<<"("<<q.front()[0]<<","<<q.front()[1]<<")"; q.pop(); } cout<<"]\n"; }

void doOne(string fn){
  ifstream f(fn); int h,w; string s;
  if(!(f>>h>>w)){ cout<<"bad file\n"; return; }
  getline(f,s); mz.clear();
  rc st{},en{};
  for(int i=0;i<h;i++){
    getline(f,s); s.resize(w,' ');
    mz.emplace_back(s.begin(),s.end());
    for(int j=0;j<w;j++){ if(s[j]=='s') st={i,j}; if(s[j]=='t') en={i,j}; }
  }
  cout<<"\nquestion\n"; pr();
  stack<rc> S; S.push(st);
  int pushes=0; bool back=false;
  while(S.size() && S.top()!=en){
    rc p=S.top(); queue<rc> q;
    rc cand[]={{p[0]-1,p[1]},{p[0],p[1]+1},{p[0]+1,p[1]},{p[0],p[1]-1}};
    for(rc n:cand) if(n[0]>=0&&n[0]<h&&n[1]>=0&&n[1]<w&&(mz[n[0]][n[1]]==' '||n==en)) q.push(n);
    cout<<(back?"revisit":"visit")<<" ("<<p[0]<<","<<p[1]<<") -> "; q2s(q);
    //pr(); cin.get();
    back=q.empty();
    if(p!=st) mz[p[0]][p[1]]=back?'x':'.';
    if(back){ S.pop(); cout<<"  no move, backtrack\n"; }
    else { S.push(q.front()); pushes++; }
  }
  if(S.size()) cout<<"visit ("<<en[0]<<","<<en[1]<<") -> goal\n"; else cout<<"no solution\n";
  cout<<"\nresult\n"; pr();
  cout<<"total moves: "<<pushes<<"\n";
}
int main(){
  string fn,again="y";
  while(again=="y"){
    cout<<"maze file> ";
    if(!(cin>>fn)) break;
    doOne(fn);
    cout<<"another one? (y/n) ";
    if(!(cin>>again)) break;
  }
}
