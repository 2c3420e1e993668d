Texture2D<float4> src : register(t0);
SamplerState smooth : register(s1);
RWTexture2D<float4> dst : register(u2);
RWBuffer<uint> bins : register(u3);
[[vk::constant_id(0)]] const int radius = 2;
static const float k[3] = {0.25, 0.5, 0.25};
static int calls = 0;
[numthreads(8, 8, 1)] void main(uint3 id
                                : SV_DispatchThreadID) {
  uint w, h;
  src.GetDimensions(w, h);
  float4 sum = 0;
  [unroll] for (int i = -radius; i <= radius; i++) {
    calls++;
    sum += k[abs(i) % 3] * src[id.xy + int2(i, 0)] +
           src.SampleLevel(smooth, float2(id.xy) / float2(w, h), 0);
  }
  switch (calls) {
  case 1: sum = frac(sum); break;
  case 3:
  case 5: sum = lerp(sum, 1, 0.5); break;
  }
  InterlockedAdd(bins[uint(sum.x * 15)], 1);
  dst[id.xy] = fmod(sum, 2) + src.Gather(smooth, sum.xy);
}
