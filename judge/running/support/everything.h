// The header that the judge precompiles.
#include <bits/stdc++.h>
