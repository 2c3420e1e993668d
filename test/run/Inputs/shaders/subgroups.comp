#version 450
#extension GL_KHR_shader_subgroup_arithmetic : require
#extension GL_KHR_shader_subgroup_ballot : require
#extension GL_KHR_shader_subgroup_clustered : require
#extension GL_KHR_shader_subgroup_quad : require
#extension GL_KHR_shader_subgroup_shuffle : require
#extension GL_KHR_shader_subgroup_shuffle_relative : require
#extension GL_KHR_shader_subgroup_vote : require
layout(local_size_x = SIZE) in;
layout(binding = 0) buffer In { int given[SIZE]; };
layout(binding = 1) buffer Out { int found[SIZE][48]; };
shared int totals[SIZE];
uint own = gl_LocalInvocationIndex;
int count = 0;
void put(int x) { found[own][count++] = x; }
void put(uint x) { put(int(x)); }
void put(bool x) { put(int(x)); }
void put(float x) { put(floatBitsToInt(x)); }
int sum_unless(bool leaves, int x) { if (leaves) return -1; return subgroupAdd(x); }
void main() {
  int x = given[own];
  uint lane = gl_SubgroupInvocationID;
  float f = float(x & 7);
  put(subgroupAdd(x)); put(subgroupInclusiveMul(x)); put(subgroupExclusiveMin(x));
  put(subgroupExclusiveMax(x)); put(subgroupExclusiveMin(uint(x))); put(subgroupMax(uint(x)));
  put(subgroupExclusiveAnd(x)); put(subgroupOr(x)); put(subgroupXor(ivec2(x, 1)).x);
  put(subgroupExclusiveAdd(f)); put(subgroupExclusiveMin(f)); put(subgroupMax(f));
  put(subgroupXor(x > 3)); put(subgroupExclusiveAnd(x > 1));
  put(subgroupShuffle(x, uint(x) & 3)); put(subgroupShuffleXor(x, 1));
  put(subgroupShuffleUp(x, 2)); put(subgroupShuffleDown(x, 1)); put(subgroupBroadcast(x, 2));
  put(subgroupQuadBroadcast(x, 1)); put(subgroupQuadSwapDiagonal(x));
#ifndef NO_CLUSTERS
  put(subgroupClusteredAdd(x, 4));
#endif
  uvec4 odd = subgroupBallot((x & 1) == 1);
  put(odd.x); put(subgroupBallotBitCount(odd)); put(subgroupBallotExclusiveBitCount(odd));
  put(subgroupBallotInclusiveBitCount(odd)); put(subgroupBallotFindLSB(odd));
  put(subgroupBallotFindMSB(odd)); put(subgroupInverseBallot(odd));
  put(subgroupBallotBitExtract(odd, 3)); put(gl_SubgroupGeMask.x); put(gl_SubgroupLtMask.x);
  if ((x & 2) == 0) {
    put(subgroupElect()); put(subgroupBroadcastFirst(x)); put(subgroupAllEqual(ivec2(x & 2, x & 1)));
  } else {
    put(subgroupAll(x > 2)); put(subgroupAny(x > 5)); put(subgroupInclusiveAdd(x));
  }
  int total = 0;
  for (int trip = 0; trip < (x & 3); trip++) {
    total += subgroupAdd(1);
    if (((x + trip) & 1) == 0) continue;
    total = 3 * total + sum_unless(lane == 1, trip + 1);
  }
  put(total); put(subgroupAdd(total));
  if (gl_SubgroupID == 0) subgroupBarrier();
  totals[own] = total;
  barrier();
  put(totals[SIZE - 1 - own]); put(gl_NumSubgroups); put(gl_SubgroupSize);
}
