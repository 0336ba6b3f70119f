#include <bits/stdc++.h>
using namespace std;
int n, m, x, y, k, g[25][25], f[7];
int cyc[5][4] = {
    {},
    {1, 4, 6, 3},
    {1, 3, 6, 4},
    {1, 5, 6, 3},
    {1, 2, 6, 5},
};
int mx[5] = {0, 0, 0, -1, 1}, my[5] = {0, 1, -1, 0, 0};
int main(){
    scanf("%d %d %d %d %d", &n, &m, &x, &y, &k);
    for(int i=0;i<n;i++) for(int j=0;j<m;j++) scanf("%d", g[i]+j);
    for(int i=0,d;i<k;i++){
        scanf("%d", &d);
        if(x+mx[d]<0||x+mx[d]>=n||y+my[d]<0||y+my[d]>=m) continue;
        x+=mx[d]; y+=my[d];
        for(int j=0;j<3;j++) swap(f[cyc[d][j]], f[cyc[d][j+1]]);
        if(!g[x][y]) g[x][y]=f[6];
        else f[6]=g[x][y], g[x][y]=0;
        printf("%d\n", f[1]);
    }
}
