// FIRST TRY - dont mark this, see v2.cpp
#if 0
#include <iostream>
int main(){
  char m[4][4]; 
  for(int i=0;i<4;i++) for(int j=0;j<4;j++) std::cin>>m[i][j]; // eats the spaces
}
#endif
