// Lets GLSL ES 1.00 compile as 3.00, since WebGL2 gives 1.00 no derivatives.
out vec4 luzOutput;
#define gl_FragColor luzOutput
#define varying in

// 3.00 took these names, which a 1.00 shader is free to use as its own.
#define round luz_round
#define roundEven luz_roundEven
#define trunc luz_trunc
#define modf luz_modf
#define inverse luz_inverse
#define transpose luz_transpose
#define determinant luz_determinant
#define outerProduct luz_outerProduct
#define sinh luz_sinh
#define cosh luz_cosh
#define tanh luz_tanh
#define asinh luz_asinh
#define acosh luz_acosh
#define atanh luz_atanh
#define isnan luz_isnan
#define isinf luz_isinf
#define texture luz_texture
#define smooth luz_smooth
#define centroid luz_centroid
#define layout luz_layout
#define uint luz_uint
#define filter luz_filter
#define sample luz_sample
#define active luz_active
#define common luz_common
#define partition luz_partition
#define patch luz_patch
#define resource luz_resource
#define coherent luz_coherent
#define restrict luz_restrict
