#version 450
layout(local_size_x = 1) in;
layout(binding = 0) buffer Data {
  vec4 v;
  mat3 m;
  layout(row_major) mat2x4 r;
  uvec2 u;
  ivec2 s;
  double d;
}
d;
void main() {
  vec4 v = d.v;
  vec4 w;
  ivec4 e;
  v = trunc(v) + radians(v) + degrees(v) + atan(v, v.yzwx) + step(0.5, v) +
      smoothstep(0.0, 1.0, v) + modf(v, w) + frexp(v, e);
  v += faceforward(v, w, v) + refract(v, w, 0.3) + ldexp(v, e) + mod(v, 2.0) +
       mix(v, w, lessThan(v, w)) + fma(v, w, v) + sign(v);
  d.m = inverse(d.m) * determinant(d.m) + outerProduct(v.xyz, w.xyz) + transpose(d.m) * mat3(1.0);
  v += d.r * v.xy + unpackUnorm4x8(packUnorm4x8(v)) + unpackSnorm4x8(packSnorm4x8(v));
  v.xy += unpackSnorm2x16(packSnorm2x16(v.xy)) + unpackUnorm2x16(packUnorm2x16(v.zw)) +
          unpackHalf2x16(packHalf2x16(v.xy));
  d.d = packDouble2x32(unpackDouble2x32(sqrt(d.d)));
  uvec2 c;
  ivec2 hi, lo;
  d.u = uaddCarry(d.u, d.u, c) + c + (d.u >> d.s) + findMSB(d.u) + bitCount(d.u) + findLSB(d.u) +
        bitfieldExtract(d.u, 1, 2);
  imulExtended(d.s, d.s, hi, lo);
  d.s = abs(hi) % lo + clamp(d.s, -3, 3) + (d.s << d.u) + floatBitsToInt(v.xy);
  precise float p = v.x * v.y + v.z;
  mediump vec4 q = v * p;
  d.v = all(isnan(v)) || isinf(p) ? w : q.wzyx;
}
