struct Particle {
  float4 pos;
  float3 vel;
  uint flags;
};
RWStructuredBuffer<Particle> particles : register(u0);
StructuredBuffer<float4> attractors : register(t1);
RWStructuredBuffer<uint> dead : register(u2);
RWByteAddressBuffer raw : register(u3);
cbuffer Params : register(b4) {
  float dt;
  int count;
  float4x4 view;
};
groupshared float4 cache[64];
[numthreads(64, 1, 1)] void main(uint3 id
                                 : SV_DispatchThreadID, uint t
                                 : SV_GroupIndex) {
  uint n, stride;
  attractors.GetDimensions(n, stride);
  if (id.x >= count) return;
  Particle p = particles[id.x];
  cache[t] = attractors[t];
  GroupMemoryBarrierWithGroupSync();
  [loop] for (int i = 0; i < n; i++) {
    float3 d = cache[i].xyz - p.pos.xyz;
    if (dot(d, d) < 1e-3) continue;
    p.vel += normalize(d) * rsqrt(length(d)) * saturate(dt);
  }
  p.pos = mul(view, p.pos);
  uint old;
  raw.InterlockedAdd(0, 1u, old);
  raw.Store2(8, asuint(p.vel.xy));
  if (any(abs(p.pos) > 9)) dead[old] = id.x;
  particles[id.x] = p;
}
