# Given names by decade of birth.
first_names:
  1870:
    female: [Ada, Agnes, Alice, Amelia, Annie, Bertha, Bridget, Caroline, Clara, Cora, Delia, Eliza, Ellen, Emma,
      Fanny, Flora, Georgiana, Harriet, Henrietta, Ida, Isabella, Jane, Julia, Kate, Lavinia, Louisa, Lydia, Martha,
      Matilda, Minnie, Nellie, Olive, Phoebe, Rosa, Sarah, Theresa]
    male: [Abraham, Albert, Alfred, Amos, Arthur, Benjamin, Charles, Cornelius, Daniel, Edward, Edwin, Elijah, Ernest,
      Frank, Frederick, George, Henry, Hiram, Horace, Isaac, Jacob, James, John, Joseph, Levi, Luther, Matthew,
      Nathaniel, Oliver, Patrick, Reuben, Samuel, Silas, Thomas, Walter, William]
  1880:
    female: [Ada, Alma, Beatrice, Bessie, Blanche, Carrie, Charlotte, Daisy, Della, Edith, Effie, Emily, Ethel,
      Florence, Gertrude, Grace, Hannah, Hattie, Ida, Jennie, Jessie, Katherine, Laura, Lillian, Lottie, Mabel, Maud,
      Nora, Olive, Pearl, Rose, Sadie, Stella, Susan, Viola, Winifred]
    male: [Albert, Alexander, Archibald, August, Bertram, Charles, Claude, Clarence, David, Edgar, Elmer, Ernest,
      Felix, Fred, George, Grover, Harry, Herbert, Hugh, Ira, James, Jesse, Lewis, Martin, Michael, Oscar, Otto,
      Percy, Peter, Robert, Rufus, Sidney, Thomas, Victor, Wallace, William]
  1890:
    female: [Agnes, Alice, Bertha, Beulah, Clara, Constance, Dora, Edna, Elsie, Esther, Ethel, Eva, Florence, Frances,
      Gertrude, Gladys, Hazel, Hilda, Irene, Ivy, Josephine, Kathleen, Lena, Lily, Mabel, Margaret, May, Myrtle,
      Nellie, Olive, Pearl, Ruth, Sylvia, Violet, Winifred, Zella]
    male: [Alfred, Arthur, Bernard, Carl, Cecil, Chester, Clarence, Dewey, Earl, Edmund, Ernest, Floyd, Frank, George,
      Guy, Harold, Herbert, Homer, Ira, Jack, Joseph, Leonard, Lloyd, Maurice, Norman, Oscar, Percy, Ralph, Reginald,
      Roy, Sidney, Stanley, Theodore, Victor, Walter, Wilfred]
  1900:
    female: [Alma, Anna, Beatrice, Bernice, Catherine, Cecilia, Doris, Dorothy, Edith, Eleanor, Elsie, Evelyn,
      Frances, Freda, Gladys, Grace, Helen, Hilda, Inez, Ivy, Josephine, Kathleen, Louise, Lucille, Marion, Mildred,
      Nora, Opal, Phyllis, Rose, Ruby, Stella, Thelma, Vera, Violet, Wilma]
    male: [Albert, Arnold, Bernard, Cecil, Clifford, Clyde, Cyril, Donald, Edgar, Everett, Floyd, Francis, Gilbert,
      Harold, Herman, Howard, Irving, James, John, Kenneth, Lawrence, Leslie, Lester, Milton, Norman, Orville, Paul,
      Raymond, Reginald, Russell, Samuel, Stanley, Thomas, Vernon, Walter, Wilbur]
  1910:
    female: [Alice, Annie, Beatrice, Bernice, Clara, Doris, Dorothy, Edna, Eileen, Evelyn, Florence, Genevieve,
      Gwendolyn, Hazel, Helen, Irene, Iris, Jean, Kathleen, Lillian, Lois, Marjorie, Mildred, Muriel, Nancy, Olive,
      Pauline, Phyllis, Rita, Ruth, Sylvia, Thelma, Una, Vera, Virginia, Winifred]
    male: [Alvin, Anthony, Arthur, Bernard, Carl, Clifford, Cyril, Douglas, Edward, Eric, Eugene, Francis, Frederick,
      Gordon, Harold, Howard, Ivan, Jack, Joseph, Kenneth, Leo, Leonard, Maurice, Melvin, Norman, Oliver, Philip,
      Ralph, Ronald, Sidney, Stanley, Theodore, Vincent, Virgil, Wilfred, Woodrow]
  1920:
    female: [Audrey, Barbara, Beryl, Betty, Constance, Dolores, Doris, Edna, Eileen, Elaine, Frances, Geraldine,
      Gloria, Hazel, Irene, Jean, Joan, Joyce, June, Kathleen, Lois, Lorraine, Marjorie, Maxine, Nancy, Norma, Olive,
      Peggy, Phyllis, Rita, Ruth, Sylvia, Thelma, Vera, Virginia, Wanda]
    male: [Albert, Arthur, Bernard, Calvin, Charles, Dennis, Donald, Douglas, Earl, Eugene, Frank, Geoffrey, Gerald,
      Glenn, Harold, Harvey, Ivor, Jack, Kenneth, Leonard, Lloyd, Marvin, Maurice, Norman, Oscar, Peter, Ralph,
      Raymond, Ronald, Roy, Stanley, Thomas, Vernon, Victor, Wallace, Warren]
  1930:
    female: [Anne, Arlene, Audrey, Barbara, Beverly, Brenda, Carol, Dolores, Doreen, Eileen, Elizabeth, Frances,
      Gloria, Helen, Iris, Jean, Joan, Joyce, Kathleen, Loretta, Margaret, Marilyn, Maureen, Nancy, Norma, Patricia,
      Pauline, Rita, Rosemary, Sheila, Shirley, Sylvia, Theresa, Valerie, Wilma, Yvonne]
    male: [Alan, Arnold, Bernard, Brian, Charles, Colin, Dale, Derek, Donald, Edward, Eugene, Frank, Gerald, Gordon,
      Harold, Ian, Jack, Jerome, Keith, Kenneth, Lawrence, Leroy, Malcolm, Melvin, Neville, Norman, Patrick, Peter,
      Raymond, Richard, Roy, Stanley, Terence, Vincent, Walter, William]
  1940:
    female: [Ann, Barbara, Bonnie, Brenda, Carol, Christine, Diane, Donna, Elaine, Frances, Gail, Gillian, Gloria,
      Helen, Irene, Jacqueline, Janet, Judith, Karen, Kathleen, Linda, Lynne, Marilyn, Maureen, Nancy, Pamela,
      Patricia, Rita, Rosemary, Sandra, Sharon, Susan, Theresa, Valerie, Wendy, Yvonne]
    male: [Alan, Anthony, Barry, Bruce, Carl, Clive, David, Dennis, Douglas, Edward, Frank, Gary, Geoffrey, Graham,
      Howard, Ian, James, Jerry, Keith, Kenneth, Larry, Malcolm, Michael, Norman, Paul, Peter, Richard, Rodney, Roger,
      Ronald, Stuart, Terry, Trevor, Victor, Wayne, William]
  1950:
    female: [Alison, Angela, Anita, Beverley, Brenda, Carol, Cheryl, Cynthia, Deborah, Denise, Elaine, Frances, Gail,
      Glenda, Heather, Irene, Janice, Julie, Karen, Kathy, Lesley, Linda, Lorraine, Marcia, Maria, Nancy, Pamela,
      Paula, Rhonda, Rita, Sharon, Susan, Teresa, Vicki, Wendy, Yvonne]
    male: [Alan, Andrew, Barry, Bruce, Carlos, Christopher, Craig, Daniel, David, Eric, Frank, Gary, Glenn, Gregory,
      Howard, Ian, Jeffrey, Keith, Kevin, Larry, Mark, Martin, Neil, Nigel, Paul, Philip, Randall, Robert, Russell,
      Stephen, Stuart, Thomas, Timothy, Vincent, Wayne, William]
  1960:
    female: [Lisa, Mary, Karen, Susan, Kimberly, Patricia, Donna, Linda, Cynthia, Deborah, Sandra, Lori, Brenda,
      Pamela, Tammy, Julie, Denise, Wendy, Gail, Theresa, Rhonda, Valerie, Annette, Yvonne, Jill, Helen, Elaine,
      Robin, Nancy, Fiona, Connie, Beth, Michelle, Paula, Tracy, Irene]
    male: [Michael, David, John, James, Robert, Mark, William, Richard, Thomas, Jeffrey, Steven, Timothy, Kevin,
      Scott, Brian, Gregory, Paul, Kenneth, Anthony, Douglas, Keith, Craig, Glenn, Neil, Ian, Lawrence, Frank, Edward,
      Victor, Howard, Russell, Barry, Colin, Wayne, Philip, Alan]
  1970:
    female: [Jennifer, Amy, Melissa, Michelle, Angela, Heather, Stephanie, Nicole, Rebecca, Christine, Dawn, Tina,
      Shannon, Kelly, Laura, Erica, Tanya, Wendy, Monica, Holly, Gina, Paula, Yolanda, Veronica, Denise, Joanne,
      Claire, Fiona, Renee, April, Bridget, Natalie, Stacy, Leslie, Karen, Emma]
    male: [Michael, Christopher, Jason, David, James, Brian, Matthew, Eric, Kevin, Scott, Jeremy, Chad, Todd, Shane,
      Aaron, Travis, Derek, Gregory, Patrick, Nathan, Lee, Wesley, Russell, Frank, Ian, Victor, Hector, Darren, Craig,
      Neil, Marcus, Simon, Terry, Brett, Owen, Adam]
  1980:
    female: [Jessica, Amanda, Ashley, Sarah, Stephanie, Nicole, Elizabeth, Heather, Megan, Tiffany, Amber, Rachel,
      Lauren, Danielle, Crystal, Brittany, Erin, Katie, Vanessa, Lindsay, Whitney, Gemma, Natalie, Holly, Priya,
      Bethany, Felicia, Joanna, Kristen, Monica, Chelsea, Tara, Zoe, Olivia, Dana, Renee]
    male: [Michael, Christopher, Matthew, Joshua, Daniel, Justin, Andrew, Ryan, Brandon, Nicholas, Kyle, Eric, Adam,
      Tyler, Sean, Travis, Dustin, Cody, Zachary, Patrick, Gregory, Luis, Omar, Ian, Victor, Wesley, Nathan, Benjamin,
      Marcus, Lee, Felix, Hugh, Scott, Jared, Evan, Ross]
  1990:
    female: [Jessica, Ashley, Emily, Samantha, Taylor, Brittany, Megan, Hannah, Kayla, Lauren, Rachel, Victoria,
      Courtney, Danielle, Alexis, Morgan, Olivia, Chelsea, Jasmine, Paige, Natalie, Shelby, Gabrielle, Erin, Zoe,
      Brooke, Faith, Imogen, Kelsey, Haley, Maria, Sierra, Whitney, Leah, Caitlin, Rosa]
    male: [Michael, Matthew, Joshua, Jacob, Nicholas, Tyler, Brandon, Austin, Zachary, Kyle, Cody, Dylan, Ethan,
      Connor, Hunter, Logan, Ryan, Samuel, Garrett, Ian, Devin, Trevor, Patrick, Omar, Victor, Wyatt, Noah, Blake,
      Evan, Luis, Mitchell, Spencer, Jordan, Fraser, Alex, Kieran]
  2000:
    female: [Aaliyah, Abigail, Alexis, Amelia, Bethany, Brianna, Caitlin, Chloe, Destiny, Ella, Emily, Faith, Freya,
      Gabriella, Grace, Hannah, Holly, Imogen, Isabella, Jasmine, Jessica, Kayla, Lauren, Lucy, Madison, Megan,
      Natalie, Olivia, Paige, Priya, Rachel, Sophie, Sydney, Taylor, Victoria, Zoe]
    male: [Aaron, Aidan, Benjamin, Brandon, Callum, Cameron, Connor, Diego, Dylan, Elijah, Ethan, Finn, Gabriel,
      Harry, Hunter, Isaac, Jacob, Jordan, Joshua, Kieran, Kyle, Liam, Logan, Luis, Matthew, Mohammed, Nathan, Oliver,
      Owen, Patrick, Ryan, Samuel, Tyler, William, Xavier, Zachary]
  2010:
    female: [Amelia, Aria, Ava, Bella, Brooklyn, Camila, Charlotte, Daisy, Eleanor, Evie, Florence, Freya, Grace,
      Harper, Hazel, Isla, Ivy, Jasmine, Khloe, Layla, Lily, Luna, Maya, Mia, Nora, Olivia, Penelope, Poppy, Quinn,
      Ruby, Scarlett, Sofia, Thea, Violet, Willow, Zara]
    male: [Alfie, Archie, Asher, Benjamin, Caleb, Carter, Daniel, Eli, Ethan, Ezra, Finley, Freddie, George, Grayson,
      Henry, Hudson, Isaac, Jackson, Jayden, Kai, Leo, Liam, Lucas, Mason, Mateo, Muhammad, Noah, Oliver, Oscar,
      Parker, Reuben, Sebastian, Theo, Vincent, Wyatt, Zachary]

# These locales take given names from the lists above, and only surnames from Faker.
own_first_names: [en_US, en_GB, en_NZ]
# What a language alone stands for, where that is not xx_XX or its only locale.
usual_locales: {en: en_US, ar: ar_SA}
# Languages that write the surname first, and what goes between.
surname_first: {ja: " ", hu: " ", vi: " ", zh: "", ko: ""}
# In a typed name these are neither the first name nor the surname.
titles: {mr: male, sir: male, father: male, brother: male, mrs: female, ms: female, miss: female, sister: female, lady: female,
         mx: "", dr: "", doctor: "", prof: "", professor: "", sgt: "", sergeant: "", officer: "", rev: "", captain: "", the: "",
         jr: "", sr: "", ii: "", iii: ""}

# Real murderers, whose names the lists could put together.
never: [Ian Brady, Fred West, Frederick West, Rose West, Rosemary West, Charles Manson, Ted Bundy, John Gacy, Richard Ramirez,
        Dennis Rader, Gary Ridgway, Peter Sutcliffe, James Holmes, Mark Chapman, Jim Jones, James Jones, Thomas Hamilton,
        Michael Ryan, Derrick Bird, Steve Wright, Martin Bryant, Eric Harris, Wayne Williams, Robert Black, Mary Bell]
# Surnames that would be read as words in a sentence.
never_last: [Gay, Dick, Butt, Cox, Hooker, Little, Small, Young, Old, Long, Short, Best, Good, House, Hall, Ward, Church, Day,
             May, March, Friday, Cook, Porter, Nurse, Page, Key, Keys, Bell, Black, White, Brown, Green, Gray, Blue]
