struct Light { float4 position; float3 colour; float radius; };
cbuffer Scene : register(b0) { Light lights[4]; row_major float4x4 view; int mode; };
Texture2D albedo : register(t1);
Texture2DMS<float4> normals : register(t2);
TextureCubeArray<float> shadows : register(t3);
SamplerState linear_sampler : register(s4);
SamplerComparisonState comparing : register(s5);
AppendStructuredBuffer<Light> seen : register(u6);
RWByteAddressBuffer counts : register(u7);
[[vk::constant_id(0)]] const int SAMPLES = 4;
static const float2 corners[3] = {float2(0, 1), float2(1, 0), float2(1, 1)};

float4 main(float4 position : SV_Position, float2 uv : TEXCOORD0, out float depth : SV_Depth) : SV_Target {
  float4 colour = albedo.Sample(linear_sampler, uv + corners[mode], int2(1, -1));
  clip(colour.a - 0.5);
  [unroll] for (int i = 0; i < SAMPLES; i++) {
    [branch] if (lights[i].radius < 0) continue;
    colour += mul(view, normals.Load(int2(position.xy), i)) * shadows.SampleCmp(comparing, lights[i].position, uv.x);
    seen.Append(lights[i]);
  }
  uint before;
  counts.InterlockedAdd(4, WaveActiveCountBits(uv.x > 0), before);
  depth = ddx_fine(uv.x) + albedo.CalculateLevelOfDetail(linear_sampler, uv) + before;
  return saturate(colour);
}
