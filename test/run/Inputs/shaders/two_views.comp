#version 450
layout(binding = 0) buffer Words { uint words[]; };
layout(binding = 0) buffer Pairs { uvec2 pairs[]; };
void main() { pairs[0] = pairs[1].yx + words.length(); }
