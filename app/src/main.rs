fn main() {
    wordwren::platform::speech::serve_if_asked();
}
