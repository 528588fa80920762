//! The procedural half of `facetwist::puzzle!`. Use it through the `macros` feature of `facetwist`.

use std::env;
use std::path::PathBuf;

use facetwist_codegen::Puzzle;
use proc_macro2::TokenStream;
use quote::{ToTokens, quote};
use syn::parse::{ParseStream, Parser};
use syn::{LitStr, Token};

/// Takes the path of the runtime crate and that of a spec, and expands to the puzzle's items.
#[proc_macro]
pub fn puzzle(input: proc_macro::TokenStream) -> proc_macro::TokenStream {
    expand.parse(input).unwrap_or_else(syn::Error::into_compile_error).into()
}

fn expand(input: ParseStream) -> syn::Result<TokenStream> {
    let (runtime, _, spec): (syn::Path, Token![,], LitStr) =
        (input.parse()?, input.parse()?, input.parse()?);
    let path =
        PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join(spec.value());
    let items = Puzzle::read(&path)
        .map_err(|error| syn::Error::new(spec.span(), format!("{}: {error}", spec.value())))?
        .to_rust(&runtime.into_token_stream());
    // Cargo learns of the spec only if the compiler reads it. An edit would else keep stale tables.
    let path = path.to_string_lossy();
    Ok(quote! {
        const _: &[u8] = ::core::include_bytes!(#path);
        #items
    })
}
