//! Vertices on the GPU.

use super::context::Context;
use super::error::GlError;
use glow::HasContext;
use std::cell::Cell;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Primitive {
    #[default]
    Triangles,
    Lines,
    /// Each record is an instance: a triangle strip of this many vertices, which the vertex
    /// shader places by `gl_VertexID`.
    Strips(i32),
}

#[derive(Default)]
pub struct Geometry {
    pub primitive: Primitive,
    /// How many floats each attribute takes, from `layout(location = 0)` on.
    pub attributes: &'static [i32],
    pub records: Vec<f32>,
    /// Empty to draw the records in order.
    pub indices: Vec<u16>,
}

pub struct Mesh {
    gl: Context,
    array: glow::VertexArray,
    records: glow::Buffer,
    indices: glow::Buffer,
    primitive: Cell<Primitive>,
    count: Cell<i32>,
    is_indexed: Cell<bool>,
}

impl Mesh {
    pub(super) fn new(gl: &Context) -> Result<Mesh, GlError> {
        unsafe {
            Ok(Mesh {
                gl: gl.clone(),
                array: gl.create_vertex_array()?,
                records: gl.create_buffer()?,
                indices: gl.create_buffer()?,
                primitive: Cell::default(),
                count: Cell::default(),
                is_indexed: Cell::default(),
            })
        }
    }

    pub(super) fn upload(&self, geometry: &Geometry) {
        let gl = &self.gl;
        let stride: i32 = geometry.attributes.iter().sum();
        let is_instanced = matches!(geometry.primitive, Primitive::Strips(_));
        let records = bytemuck::cast_slice(&geometry.records);
        let indices = bytemuck::cast_slice(&geometry.indices);
        unsafe {
            gl.bind_vertex_array(Some(self.array));
            for (slot, buffer, bytes) in [
                (glow::ARRAY_BUFFER, self.records, records),
                (glow::ELEMENT_ARRAY_BUFFER, self.indices, indices),
            ] {
                gl.bind_buffer(slot, Some(buffer));
                gl.buffer_data_u8_slice(slot, bytes, glow::DYNAMIC_DRAW);
            }
            let mut offset = 0;
            for (location, &size) in (0..).zip(geometry.attributes) {
                gl.enable_vertex_attrib_array(location);
                gl.vertex_attrib_pointer_f32(
                    location,
                    size,
                    glow::FLOAT,
                    false,
                    4 * stride,
                    offset,
                );
                gl.vertex_attrib_divisor(location, is_instanced.into());
                offset += 4 * size;
            }
        }
        self.primitive.set(geometry.primitive);
        self.is_indexed.set(!indices.is_empty());
        self.count.set(match geometry.indices.len() {
            0 => geometry.records.len() as i32 / stride,
            count => count as i32,
        });
    }

    pub(super) fn draw(&self) {
        let (gl, count) = (&self.gl, self.count.get());
        unsafe {
            gl.bind_vertex_array(Some(self.array));
            let mode = match self.primitive.get() {
                Primitive::Triangles => glow::TRIANGLES,
                Primitive::Lines => glow::LINES,
                Primitive::Strips(vertices) => {
                    return gl.draw_arrays_instanced(glow::TRIANGLE_STRIP, 0, vertices, count);
                }
            };
            match self.is_indexed.get() {
                true => gl.draw_elements(mode, count, glow::UNSIGNED_SHORT, 0),
                false => gl.draw_arrays(mode, 0, count),
            }
        }
    }
}

impl Drop for Mesh {
    fn drop(&mut self) {
        unsafe {
            self.gl.delete_vertex_array(self.array);
            self.gl.delete_buffer(self.records);
            self.gl.delete_buffer(self.indices);
        }
    }
}
