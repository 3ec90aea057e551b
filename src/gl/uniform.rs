//! Rust values as uniforms. Each becomes floats, and then the type that the shader declares.

use super::context::Context;
use super::program::Uniform;
use glam::{IVec2, Mat2, Mat3, Mat4, UVec2, Vec2, Vec3, Vec4};
use glow::HasContext;

/// A number, a switch, a vector, a matrix, or an array of any of them.
pub trait UniformValue {
    fn append_to(&self, floats: &mut Vec<f32>);
}

macro_rules! uniform_values {
    ($($type:ty: $value:ident => $floats:expr;)*) => {$(
        impl UniformValue for $type {
            fn append_to(&self, floats: &mut Vec<f32>) {
                let $value = *self;
                floats.extend_from_slice(&$floats);
            }
        }
    )*};
}

uniform_values! {
    f32: value => [value];
    f64: value => [value as f32];
    i32: value => [value as f32];
    u32: value => [value as f32];
    bool: value => [f32::from(value)];
    Vec2: value => value.to_array();
    Vec3: value => value.to_array();
    Vec4: value => value.to_array();
    IVec2: value => value.as_vec2().to_array();
    UVec2: value => value.as_vec2().to_array();
    Mat2: value => value.to_cols_array();
    Mat3: value => value.to_cols_array();
    Mat4: value => value.to_cols_array();
}

impl<T: UniformValue> UniformValue for &[T] {
    fn append_to(&self, floats: &mut Vec<f32>) {
        self.iter().for_each(|item| item.append_to(floats));
    }
}

impl<T: UniformValue, const N: usize> UniformValue for [T; N] {
    fn append_to(&self, floats: &mut Vec<f32>) {
        self.as_slice().append_to(floats);
    }
}

pub(super) fn upload(gl: &Context, uniform: &Uniform, floats: &[f32]) {
    let at = Some(&uniform.location);
    let ints = || -> Vec<i32> { floats.iter().map(|x| x.round() as i32).collect() };
    let uints = || -> Vec<u32> { floats.iter().map(|x| x.round() as u32).collect() };
    unsafe {
        match uniform.kind {
            glow::FLOAT | glow::BOOL => gl.uniform_1_f32_slice(at, floats),
            glow::FLOAT_VEC2 | glow::BOOL_VEC2 => gl.uniform_2_f32_slice(at, floats),
            glow::FLOAT_VEC3 | glow::BOOL_VEC3 => gl.uniform_3_f32_slice(at, floats),
            glow::FLOAT_VEC4 | glow::BOOL_VEC4 => gl.uniform_4_f32_slice(at, floats),
            glow::FLOAT_MAT2 => gl.uniform_matrix_2_f32_slice(at, false, floats),
            glow::FLOAT_MAT3 => gl.uniform_matrix_3_f32_slice(at, false, floats),
            glow::FLOAT_MAT4 => gl.uniform_matrix_4_f32_slice(at, false, floats),
            glow::INT_VEC2 => gl.uniform_2_i32_slice(at, &ints()),
            glow::INT_VEC3 => gl.uniform_3_i32_slice(at, &ints()),
            glow::INT_VEC4 => gl.uniform_4_i32_slice(at, &ints()),
            glow::UNSIGNED_INT => gl.uniform_1_u32_slice(at, &uints()),
            glow::UNSIGNED_INT_VEC2 => gl.uniform_2_u32_slice(at, &uints()),
            glow::UNSIGNED_INT_VEC3 => gl.uniform_3_u32_slice(at, &uints()),
            glow::UNSIGNED_INT_VEC4 => gl.uniform_4_u32_slice(at, &uints()),
            // An `int`, or a sampler's texture unit.
            _ => gl.uniform_1_i32_slice(at, &ints()),
        }
    }
}
