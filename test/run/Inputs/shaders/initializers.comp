#version 450
#extension GL_EXT_null_initializer : require
layout(local_size_x = 2) in;
shared uint zeroed[2] = {};
layout(binding = 0) buffer Both { uint data[]; };
void main() { data[gl_LocalInvocationIndex] += zeroed[1 - gl_LocalInvocationIndex] + 1; }
