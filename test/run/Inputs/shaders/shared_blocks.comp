#version 450
#extension GL_EXT_shared_memory_block : require
layout(local_size_x = 2) in;
shared Words { uint words[2]; };
shared Pair { uvec2 pair; };
layout(binding = 0) buffer Both { uint data[]; };
void main() {
  words[gl_LocalInvocationIndex] = data[gl_LocalInvocationIndex];
  barrier();
  data[gl_LocalInvocationIndex] = pair.x * pair.y;
}
