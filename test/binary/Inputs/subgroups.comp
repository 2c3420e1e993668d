#version 450
#extension GL_KHR_shader_subgroup_arithmetic : enable
#extension GL_KHR_shader_subgroup_ballot : enable
#extension GL_KHR_shader_subgroup_shuffle : enable
#extension GL_KHR_shader_subgroup_shuffle_relative : enable
#extension GL_KHR_shader_subgroup_vote : enable
#extension GL_KHR_shader_subgroup_clustered : enable
#extension GL_KHR_shader_subgroup_quad : enable
layout(local_size_x = 64) in;
layout(binding = 0) buffer Data { int v[]; };
void main() {
  int x = v[gl_SubgroupInvocationID];
  uvec4 b = subgroupBallot(x > 0);
  x += subgroupAdd(x) + subgroupExclusiveMax(x) + subgroupClusteredXor(x, 4) +
       subgroupBroadcastFirst(x) + subgroupBroadcast(x, 1);
  x += subgroupShuffle(x, 1) + subgroupShuffleUp(x, 1) + subgroupQuadBroadcast(x, 2) +
       subgroupQuadSwapDiagonal(x);
  if (subgroupElect() || subgroupAllEqual(x) || subgroupInverseBallot(b) ||
      subgroupBallotBitExtract(b, 2))
    x += int(subgroupBallotBitCount(b) + subgroupBallotFindLSB(b));
  subgroupBarrier();
  v[gl_SubgroupID] = x;
}
