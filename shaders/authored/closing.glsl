// Closes every author's shader: the picture is opaque, whatever alpha they wrote.
#undef main
void main() {
    luzAuthorsMain();
    LUZ_OUTPUT = LUZ_TO_PIXEL(vec3(LUZ_OUTPUT));
}
