#version 450
layout(local_size_x = 2) in;
struct Item {
  vec3 at;
  int id;
  float w[2];
  int on;
};
layout(std140, binding = 0) uniform Params {
  Item seed;
  mat4 m;
}
params;
layout(std430, binding = 1) readonly buffer In { Item items[]; }
ins[2];
layout(std430, binding = 2) buffer Out {
  uint count;
  int low;
  Item items[];
};
layout(push_constant) uniform Push { uint n; }
push;
shared Item cache[2];
shared uint total;
const Item none = Item(vec3(0), -1, float[](0, 1), 0);
Item pick(Item a, const Item b, inout int tries) {
  tries++;
  if (a.on > 0)
    return a;
  else
    return b;
}
float pick(float a) { return a * 2; }
void main() {
  int tries = 0;
  Item other = none;
  if (push.n > 2) other = params.seed;
  Item it = pick(ins[1].items[gl_GlobalInvocationID.x], other, tries);
  cache[gl_LocalInvocationIndex] = it;
  atomicAdd(total, 1);
  atomicMin(low, it.id);
  atomicCompSwap(count, 0, 1);
  atomicExchange(total, 2);
  memoryBarrierShared();
  groupMemoryBarrier();
  barrier();
  it.at = (params.m * vec4(it.at, pick(1.0))).xyz;
  if (tries > 0 && it == none) it = cache[0];
  items[atomicAdd(count, 1)] = it;
}
