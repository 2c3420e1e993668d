// RUN: spv-opt --split-input-file --verify-diagnostics %s

// expected-error @+1 {{unknown SPIR-V type: queue}}
func.func private @f(!spirv.queue<i32>)

// -----

// expected-error @+1 {{expected single integer for array element count}}
func.func private @f(!spirv.array<2x2xi8>)

// -----

// expected-error @+1 {{expected array length greater than 0}}
func.func private @f(!spirv.array<0xi8>)

// -----

// expected-error @+1 {{only 1/8/16/32/64-bit integer type allowed but found 'i7'}}
func.func private @f(!spirv.array<2xi7>)

// -----

// expected-error @+1 {{only 1-D vector allowed but found 'vector<2x2xi8>'}}
func.func private @f(!spirv.array<2xvector<2x2xi8>>)

// -----

// expected-error @+1 {{vector length has to be less than or equal to 4 but found 5}}
func.func private @f(!spirv.array<2xvector<5xi8>>)

// -----

// expected-error @+1 {{cannot use 'memref<2xi8>' to compose SPIR-V types}}
func.func private @f(!spirv.rtarray<memref<2xi8>>)

// -----

// expected-error @+1 {{ArrayStride must be greater than zero}}
func.func private @f(!spirv.rtarray<i8, stride=0>)

// -----

// expected-error @+1 {{integer value too large}}
func.func private @f(!spirv.rtarray<i8, stride=4294967296>)

// -----

// expected-error @+1 {{unknown storage class: Heap}}
func.func private @f(!spirv.ptr<i8, Heap>)

// -----

// expected-error @+1 {{sampled image must be composed using image type, got 'i8'}}
func.func private @f(!spirv.sampled_image<i8>)

// -----

// expected-error @+1 {{expected single unsigned integer for number of columns}}
func.func private @f(!spirv.matrix<2x2xvector<2xf32>>)

// -----

// expected-error @+1 {{matrix is expected to have 2, 3, or 4 columns}}
func.func private @f(!spirv.matrix<7xvector<2xf32>>)

// -----

// expected-error @+1 {{matrix must be composed using vector type, got 'f32'}}
func.func private @f(!spirv.matrix<2xf32>)

// -----

// expected-error @+1 {{only 1-D vector allowed but found 'vector<2x2xf32>'}}
func.func private @f(!spirv.matrix<2xvector<2x2xf32>>)

// -----

// expected-error @+1 {{matrix columns size has to be less than or equal to 4 and greater than or equal 2, but found 8}}
func.func private @f(!spirv.matrix<2xvector<8xf32>>)

// -----

// expected-error @+1 {{matrix columns' elements must be of Float type, got 'i8'}}
func.func private @f(!spirv.matrix<2xvector<2xi8>>)

// -----

// expected-error @+1 {{expected row and column count}}
func.func private @f(!spirv.coopmatrix<4xf16, Subgroup, MatrixA>)

// -----

// expected-error @+1 {{invalid scope <id> attribute specification: Warp}}
func.func private @f(!spirv.coopmatrix<4x4xf16, Warp, MatrixA>)

// -----

// expected-error @+1 {{invalid use <id> attribute specification: MatrixC}}
func.func private @f(!spirv.coopmatrix<4x4xf16, Subgroup, MatrixC>)

// -----

// expected-error @+1 {{arm.tensors do not support rank zero}}
func.func private @f(!spirv.arm.tensor<i8>)

// -----

// expected-error @+1 {{arm.tensors do not support zero dimensions}}
func.func private @f(!spirv.arm.tensor<2x0xi8>)

// -----

// expected-error @+1 {{arm.tensor shape dimensions must be either fully dynamic or completed shaped}}
func.func private @f(!spirv.arm.tensor<?x2xi8>)

// -----

// expected-error @+1 {{offset specification must be given for all members}}
func.func private @f(!spirv.struct<(i8, i8 [1])>)

// -----

// expected-error @+1 {{offset specification must be given for all members}}
func.func private @f(!spirv.struct<(i8 [0], i8)>)

// -----

// expected-error @+1 {{unknown attribute: 'Shiny'}}
func.func private @f(!spirv.struct<(i8 [Shiny])>)

// -----

// expected-error @+1 {{recursive struct reference not nested in struct definition}}
func.func private @f(!spirv.struct<node>)

// -----

// expected-error @+1 {{identifier already used for an enclosing struct}}
func.func private @f(!spirv.struct<node, (!spirv.ptr<!spirv.struct<node, (i8)>, Private>)>)

// -----

// expected-error @+1 {{unknown attribute: 'Dim4D'}}
func.func private @f(!spirv.image<f32, Dim4D, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>)

// -----

// expected-error @+1 {{sampled image Dim must not be SubpassData or Buffer, got SubpassData}}
func.func private @f(!spirv.sampled_image<!spirv.image<f32, SubpassData, NoDepth, NonArrayed, SingleSampled, NoSampler, Unknown>>)

// -----

// expected-error @+1 {{integer value too large}}
func.func private @f(!spirv.array<4294967296xi8>)

// -----

// expected-error @+1 {{struct 'pair' was defined before as '!spirv.struct<pair, (i8)>'}}
func.func private @f(!spirv.struct<pair, (i8)>, !spirv.struct<pair, (i16)>)
