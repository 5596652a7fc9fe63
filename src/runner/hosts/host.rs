//! The function host for Rust. src/runner/protocol.rs defines its arguments and both protocols.
//!
//! This is not a module of the crate: src/runner/rust_host.rs compiles it as a module of the
//! user's file, and generates a `Function` for each of that file's functions.

use std::collections::{BTreeSet, HashSet, VecDeque};
use std::fmt::Debug;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::str::SplitAsciiWhitespace;
use std::time::Duration;
use std::{env, panic, thread};

const MAX_SAFE_INTEGER: u128 = (1 << 53) - 1;
const STACK_BYTES: usize = 256 << 20;

pub type Tokens<'a> = SplitAsciiWhitespace<'a>;

pub struct Function {
    pub name: &'static str,
    pub parameter_count: usize,
    /// Decodes the arguments, adds the time of the call to the duration, and returns JSON.
    pub call: fn(&mut Tokens, &mut Duration) -> Result<String, String>,
}

/// A parameter type.
pub trait Decode: Sized {
    fn decode(tokens: &mut Tokens) -> Option<Self>;
}

/// A result type. An error is reported as an exception.
pub trait Encode {
    fn encode(&self) -> Result<String, String>;
}

pub fn decode_argument<T: Decode>(tokens: &mut Tokens, number: usize) -> Result<T, String> {
    let type_name = std::any::type_name::<T>();
    T::decode(tokens).ok_or_else(|| format!("argument {number} does not fit {type_name}"))
}

/// `(&Returned(value)).to_json()` finds `Encodable` if the type allows, and otherwise `Opaque`, so
/// that a helper with any result type compiles.
pub struct Returned<T>(pub T);

pub trait Encodable {
    fn to_json(&self) -> Result<String, String>;
}

impl<T: Encode> Encodable for Returned<T> {
    fn to_json(&self) -> Result<String, String> {
        self.0.encode()
    }
}

pub trait Opaque {
    fn to_json(&self) -> Result<String, String>;
}

impl<T> Opaque for &Returned<T> {
    fn to_json(&self) -> Result<String, String> {
        Err(format!("the result type {} is not supported", std::any::type_name::<T>()))
    }
}

macro_rules! impl_for_numbers {
    ($($number:ty),+ => $encode:ident) => {$(
        impl Decode for $number {
            fn decode(tokens: &mut Tokens) -> Option<Self> {
                tokens.next()?.strip_prefix('i')?.parse().ok()
            }
        }

        impl Encode for $number {
            fn encode(&self) -> Result<String, String> {
                Ok($encode(format!("{self:?}")))
            }
        }
    )+};
}
impl_for_numbers!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize => encode_integer);
impl_for_numbers!(f32, f64 => encode_float);

fn encode_integer(text: String) -> String {
    let magnitude: u128 = text.trim_start_matches('-').parse().unwrap();
    if magnitude <= MAX_SAFE_INTEGER { text } else { encode_string(&text) }
}

fn encode_float(text: String) -> String {
    if text.ends_with(|last: char| last.is_ascii_digit()) { text } else { encode_string(&text) }
}

fn encode_string(text: &str) -> String {
    let mut json = String::from('"');
    for character in text.chars() {
        match character {
            '\0'..' ' | '"' | '\\' => json += &format!("\\u{:04x}", u32::from(character)),
            _ => json.push(character),
        }
    }
    json + "\""
}

impl Decode for bool {
    fn decode(tokens: &mut Tokens) -> Option<Self> {
        Some(tokens.next()?.strip_prefix('b')? == "1")
    }
}

impl Decode for String {
    fn decode(tokens: &mut Tokens) -> Option<Self> {
        let hex = tokens.next()?.strip_prefix('s')?;
        let mut bytes = Vec::new();
        for index in (0..hex.len()).step_by(2) {
            bytes.push(u8::from_str_radix(&hex[index..index + 2], 16).ok()?);
        }
        String::from_utf8(bytes).ok()
    }
}

impl Decode for &'static str {
    fn decode(tokens: &mut Tokens) -> Option<Self> {
        Some(String::decode(tokens)?.leak())
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(tokens: &mut Tokens) -> Option<Self> {
        let length: usize = tokens.next()?.strip_prefix('l')?.parse().ok()?;
        (0..length).map(|_| T::decode(tokens)).collect()
    }
}

macro_rules! impl_encode {
    ($([$($generics:tt)*] $type:ty, $value:pat => $json:expr;)+) => {$(
        impl<$($generics)*> Encode for $type {
            fn encode(&self) -> Result<String, String> {
                let $value = self;
                $json
            }
        }
    )+};
}
impl_encode! {
    [] (), _ => Ok("null".to_owned());
    [] bool, value => Ok(value.to_string());
    [] char, value => value.to_string().encode();
    [] str, value => Ok(encode_string(value));
    [] String, value => Ok(encode_string(value));
    [T: Encode + ?Sized] &T, value => T::encode(value);
    [T: Encode] Option<T>, value => value.as_ref().map_or(().encode(), T::encode);
    [T: Encode, E: Debug] Result<T, E>, value => value.as_ref().map_err(|e| format!("{e:?}"))?.encode();
    [A: Encode, B: Encode] (A, B), (a, b) => Ok(format!("[{},{}]", a.encode()?, b.encode()?));
    [T: Encode] [T], list => encode_list(list.iter());
    [T: Encode] Vec<T>, list => encode_list(list.iter());
    [T: Encode] VecDeque<T>, list => encode_list(list.iter());
    [T: Encode] BTreeSet<T>, list => encode_list(list.iter());
    [T: Encode] HashSet<T>, list => encode_list(list.iter());
}

fn encode_list(elements: impl Iterator<Item: Encode>) -> Result<String, String> {
    let mut json = String::from('[');
    for element in elements {
        json += &element.encode()?;
        json.push(',');
    }
    Ok(json.trim_end_matches(',').to_owned() + "]")
}

fn call_function(functions: &[Function], request: &str) -> Result<String, String> {
    let mut tokens = request.split_ascii_whitespace();
    let [function_index, repetition_count, _expects_list] =
        [(); 3].map(|()| tokens.next().unwrap().parse::<usize>().unwrap());
    let function = &functions[function_index];
    let mut elapsed = Duration::ZERO;
    let mut json = String::new();
    for _ in 0..repetition_count {
        json = (function.call)(&mut tokens.clone(), &mut elapsed)?;
    }
    Ok(format!(r#"{{"returned":{json},"nanoseconds":{}}}"#, elapsed.as_nanos()))
}

fn serve_calls(functions: &[Function], requests: impl BufRead) -> io::Result<()> {
    let send_response = |json: String| writeln!(io::stdout(), "\n\0response\0{json}");
    let mut descriptions = Vec::new();
    for Function { name, parameter_count: count, .. } in functions {
        descriptions.push(format!(
            r#"{{"name":"{name}","min_parameter_count":{count},"max_parameter_count":{count}}}"#
        ));
    }
    send_response(format!(r#"{{"functions":[{}]}}"#, descriptions.join(",")))?;

    panic::set_hook(Box::new(|_| ()));
    for request in requests.lines() {
        let request = request?;
        let result = panic::catch_unwind(|| call_function(functions, &request));
        let result = result.unwrap_or_else(|payload| {
            let formatted = payload.downcast_ref::<String>().map(String::as_str);
            let message = formatted.or(payload.downcast_ref().copied());
            Err(format!("panicked: {}", message.unwrap_or_default()))
        });
        send_response(match result {
            Ok(response) => response,
            Err(message) => format!(r#"{{"exception":{}}}"#, encode_string(&message)),
        })?;
    }
    Ok(())
}

fn serve_lines(function: &Function, requests: impl BufRead) -> io::Result<()> {
    let mut responses = File::options().write(true).open("/dev/fd/4")?;
    for request in requests.lines() {
        let arguments = format!("i{}", request?.replace(' ', " i"));
        let result =
            (function.call)(&mut arguments.split_ascii_whitespace(), &mut Duration::default());
        responses.write_all((result.map_err(io::Error::other)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// The shell that starts this host moves the request pipe to descriptor 3, and for the line
/// protocol the response pipe to descriptor 4, since safe Rust cannot redirect its own streams.
pub fn serve(functions: &'static [Function]) -> io::Result<()> {
    let requests = BufReader::new(File::open("/dev/fd/3")?);
    let server = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        let name = env::args().nth(1);
        match functions.iter().find(|function| Some(function.name) == name.as_deref()) {
            Some(function) => serve_lines(function, requests),
            None => serve_calls(functions, requests),
        }
    })?;
    server.join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}
