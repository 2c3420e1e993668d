#version 460
#extension GL_KHR_cooperative_matrix : require
#extension GL_KHR_memory_scope_semantics : require
#extension GL_EXT_shader_explicit_arithmetic_types : require
#extension GL_EXT_bfloat16 : require
#extension GL_EXT_float_e4m3 : require
#extension GL_NV_cooperative_matrix2 : require
layout(local_size_x_id = 3) in;
layout(constant_id = 0) const uint M = 16;
layout(constant_id = 1) const uint K = 16;
layout(constant_id = 2) const int LAYOUT = gl_CooperativeMatrixLayoutRowMajor;
layout(binding = 0) coherent buffer Halves { float16_t halves[]; };
layout(binding = 1) buffer Words { float words[]; };
layout(binding = 2) buffer Small { floate4m3_t bytes[4]; bfloat16_t brains[4]; };
const uint N = M * 2;
#define Sum coopmat<float, gl_ScopeSubgroup, M, N, gl_MatrixUseAccumulator>
float larger(const in float a, const in float b) { return max(a, b); }
void main() {
  coopmat<float16_t, gl_ScopeSubgroup, M, K, gl_MatrixUseA> a;
  coopmat<float16_t, gl_ScopeSubgroup, K, N, gl_MatrixUseB> b;
  Sum sums[2] = {Sum(0), Sum(M)};
  for (int i = 0; i < 2; i++) {
    coopMatLoad(a, halves, i * M, K, LAYOUT);
    coopMatLoadTensorNV(b, halves, 0, setTensorLayoutDimensionNV(createTensorLayoutNV(2), K, M));
    sums[i] = coopMatMulAdd(a, b, sums[i]) * 2.0 + sums[0];
  }
  for (int i = 0; i < sums[0].length(); i++) sums[0][i] += float(bytes[1]) + float(brains[2]);
  coopMatReduceNV(sums[1], sums[0], gl_CooperativeMatrixReduceRowNV, larger);
  coopMatStore(sums[1], words, 0, M, gl_CooperativeMatrixLayoutColumnMajor);
  coopmat<int8_t, gl_ScopeSubgroup, 16, 16, gl_MatrixUseA> fixed_size;
  coopMatLoad(fixed_size, words, 0, 16, LAYOUT);
  coopMatStore(fixed_size * int8_t(3), words, 0, 16, gl_CooperativeMatrixLayoutRowMajor);
  bytes[0] = floate4m3_t(1.5);
}
